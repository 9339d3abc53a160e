#include "game/view/props/unveiling.h"

#include <algorithm>
#include <glm/common.hpp>

#include "game/view/props/eye.h"

namespace delvewick::view {
namespace {

using raycaster::Sprite;
using raycaster::Vec2;

constexpr float farthest_unveiled = 6;
// A giant is part of the room, as a pillar is.
constexpr float widest_veil = 1.5F;

/// As slopes from the eye.
struct ViewBounds {
  Vec2 least{};
  Vec2 most{};
};

// The sides of a picture are mostly clear.
ViewBounds view_bounds_of(const Sprite& sprite, const Eye& eye) {
  const float aside = glm::dot(sprite.place - eye.place, eye.right);
  const Vec2 least{aside - 0.36F * sprite.width, sprite.lift - raycaster::eye_height};
  const float depth = eye.depth_of(sprite.place);
  return {least / depth, (least + Vec2{0.72F * sprite.width, sprite.height}) / depth};
}

float share_covered(const ViewBounds& behind, const ViewBounds& before) {
  const Vec2 shared = glm::min(behind.most, before.most) - glm::max(behind.least, before.least);
  const Vec2 shares = glm::max(shared, 0.0F) / glm::max(behind.most - behind.least, 0.001F);
  return shares.x * shares.y;
}

}  // namespace

void unveil_sharp_sprites(raycaster::RenderScene& scene) {
  constexpr float nearest = 0.3F;
  const Eye eye{scene.camera};
  for (const Sprite& sharp : scene.sprites) {
    const float depth = eye.depth_of(sharp.place);
    if (!sharp.is_sharp || depth < nearest || depth > farthest_unveiled) continue;
    // What is behind a wall must not be given away.
    if (!sharp.is_unclipped && raycaster::clearance(scene.grid, eye.party, sharp.place).light == 0) continue;
    const float need =
        0.72F * std::min(sharp.opacity, 1.0F) * glm::smoothstep(0.0F, 1.0F, farthest_unveiled - depth);
    const ViewBounds hidden = view_bounds_of(sharp, eye);
    for (Sprite& veil : scene.sprites) {
      if (veil.is_sharp || veil.is_additive || veil.along || veil.width > widest_veil) continue;
      const float before = eye.depth_of(veil.place);
      if (before < nearest || before >= depth) continue;
      const float covered = glm::smoothstep(0.35F, 0.6F, share_covered(hidden, view_bounds_of(veil, eye)));
      veil.opacity = std::min(veil.opacity, 1 - need * covered);
    }
  }
}

}  // namespace delvewick::view
