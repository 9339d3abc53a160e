#pragma once

#include "engine/raycaster/render_scene.h"
#include "game/view/texture_cache.h"
#include "game/view/view_input.h"

namespace delvewick::view {

/// Turns a ViewInput into the raycaster's scene. It rebuilds the grid every time, which is cheap and cannot
/// go stale, and recomputes the lighting only if the grid has changed.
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
