#pragma once

#include "engine/raycaster/render_scene.h"
#include "game/view/texture_cache.h"
#include "game/view/view_input.h"

namespace delvewick::view {

/// Turns moments into the raycaster's scenes. It builds the stage anew each time, which is cheap
/// and cannot go stale, and lights it again only if it came out different.
class RenderSceneBuilder {
 public:
  explicit RenderSceneBuilder(TextureCache& texture_cache);

  Result<> build(const ViewInput& input);
  /// The last moment staged. Its textures belong to the gallery.
  const raycaster::RenderScene& scene() const { return scene_; }

 private:
  TextureCache& texture_cache_;
  raycaster::RenderScene scene_;
  raycaster::RenderGrid draft_;
};

}  // namespace delvewick::view
