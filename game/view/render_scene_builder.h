#pragma once

#include "engine/raycaster/render_scene.h"
#include "game/view/texture_cache.h"
#include "game/view/view_input.h"

namespace delvewick::view {

/// Turns a ViewInput into the raycaster's scene. It builds the grid anew each time, which is cheap and cannot
/// go stale, and lights it again only if it came out different.
class RenderSceneBuilder {
 public:
  explicit RenderSceneBuilder(TextureCache& texture_cache);

  Result<> build(const ViewInput& input);
  /// The last scene built. Its textures belong to the texture cache.
  const raycaster::RenderScene& scene() const { return scene_; }

 private:
  TextureCache& texture_cache_;
  raycaster::RenderScene scene_;
  raycaster::RenderGrid draft_;
};

}  // namespace delvewick::view
