#pragma once

#include "engine/raycaster/scene.h"
#include "game/view/gallery.h"
#include "game/view/moment.h"

namespace delvewick::view {

/// Turns moments into the raycaster's scenes. It builds the stage anew each time, which is cheap
/// and cannot go stale, and lights it again only if it came out different.
class Stager {
 public:
  explicit Stager(Gallery& gallery);

  Result<> stage(const Moment& moment);
  /// The last moment staged. Its textures belong to the gallery.
  const raycaster::Scene& scene() const { return scene_; }

 private:
  Gallery& gallery_;
  raycaster::Scene scene_;
  raycaster::Stage draft_;
};

}  // namespace delvewick::view
