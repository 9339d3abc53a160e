#include "game/view/props/unveiling.h"

#include <algorithm>
#include <glm/common.hpp>

#include "game/view/props/sightlines.h"

namespace delvewick::view {
namespace {

using raycaster::Sprite;

// A party at rest sees the middle of a cell at 4.67 or 5.67, so nothing is then left half faded.
constexpr float farthest_unveiled = 5.6F;
constexpr float unveiling_margin = 0.8F;
// A giant is part of the room, as a pillar is.
constexpr float widest_veil = 1.5F;
// The sides of a picture are mostly clear.
constexpr float veiling_share = 0.72F;

}  // namespace

void unveil_sharp_sprites(raycaster::RenderScene& scene) {
  constexpr float nearest = 0.3F;
  const Sightlines view{scene.camera};
  for (const Sprite& sharp : scene.sprites) {
    const float depth = view.depth_of(sharp.place);
    if (!sharp.is_sharp || depth < nearest || depth > farthest_unveiled) continue;
    // What is behind a wall must not be given away.
    if (!sharp.is_unclipped && raycaster::clearance(scene.grid, view.party, sharp.place).light == 0) continue;
    const float need =
        std::min(sharp.opacity, 1.0F) * glm::smoothstep(0.0F, unveiling_margin, farthest_unveiled - depth);
    const Silhouette hidden{view, sharp, veiling_share};
    for (Sprite& veil : scene.sprites) {
      if (veil.is_sharp || veil.is_additive || veil.along || veil.width > widest_veil) continue;
      const float before = view.depth_of(veil.place);
      if (before < nearest || before >= depth) continue;
      const float covered =
          glm::smoothstep(0.46F, 0.52F, hidden.share_covered_by({view, veil, veiling_share}));
      veil.opacity = std::min(veil.opacity, 1 - need * covered);
    }
  }
}

}  // namespace delvewick::view
