#include "game/view/props/fixture_animation.h"

#include <algorithm>
#include <glm/common.hpp>

#include "game/view/props/flicker.h"
#include "game/view/props/motes.h"
#include "game/view/props/sightlines.h"

namespace delvewick::view {
namespace {

using raycaster::Sprite;
using raycaster::Vec2;

constexpr float faintest_sprite = 0.02F;

// The eye is behind the party, so it may be behind or inside what the party has at its back.
float opacity_near_the_eye(const FixedPiece& piece, const Sightlines& view) {
  const Sprite& sprite = piece.sprite;
  if (piece.mount == Mount::flat) {
    const Vec2 out{-sprite.along->y, sprite.along->x};
    return glm::dot(view.eye - sprite.place, out) > 0.03F ? 1 : 0;
  }
  const float depth = view.depth_of(sprite.place);
  const float past_the_eye = glm::smoothstep(0.25F, 0.5F, depth);
  const bool is_at_eye_level = sprite.lift < 0.72F && sprite.lift + sprite.height > 0.4F;
  if (!is_at_eye_level) return past_the_eye;
  const float beside =
      glm::smoothstep(0.0F, 0.08F, std::abs(view.aside_of(sprite.place)) - 0.45F * sprite.width);
  return past_the_eye * std::max(beside, glm::smoothstep(0.68F, 0.84F, depth));
}

void move_piece(const FixedPiece& piece, const ViewInput& input, const Sightlines& view, Sprite& sprite) {
  switch (piece.motion) {
    case PieceMotion::none:
      break;
    case PieceMotion::flame: {
      const float waver = flicker_at(input, piece.phase);
      sprite.glow *= waver * waver;
      sprite.height *= 1 + 0.35F * (waver - 1);
      break;
    }
    case PieceMotion::pulse:
      sprite.glow *= 1 + 0.14F * wave_at(input, 1.1, piece.phase);
      break;
    case PieceMotion::sway:
      sprite.place += sprite.along.value_or(view.right) * (0.012F * wave_at(input, 0.9, piece.phase));
      break;
    case PieceMotion::bob:
      sprite.lift += std::min(0.03F * sprite.height, 0.04F) * wave_at(input, 1.2, piece.phase);
      break;
    case PieceMotion::flow:
      sprite.glow *= flicker_at(input, piece.phase);
      sprite.width *= 1 + 0.02F * wave_at(input, 9, piece.phase);
      sprite.height *= 1 + 0.008F * wave_at(input, 14, piece.phase);
      break;
  }
}

struct FixtureAnimator {
  const ViewInput& input;
  raycaster::RenderScene& scene;
  Sightlines view{scene.camera};
  /// From 0 with no light to 1 with a torch.
  float carried_light = glm::smoothstep(1.0F, 3.5F, input.light_radius);

  float strength(bool is_dim, float least) const { return is_dim ? glm::mix(least, 1.0F, carried_light) : 1; }

  void add(const FixedPiece& piece) const {
    if (!view.may_see(piece.sprite.place, piece.sprite.width / 2)) return;
    Sprite sprite = piece.sprite;
    sprite.opacity *= opacity_near_the_eye(piece, view);
    if (sprite.opacity < faintest_sprite) return;
    sprite.glow *= strength(piece.is_dim, 0.25F);
    move_piece(piece, input, view, sprite);
    scene.sprites.push_back(sprite);
  }

  void add(const FixedLamp& fixed) const {
    raycaster::Lamp lamp = fixed.lamp;
    const Vec2 offset = glm::abs(Vec2{lamp.place} - view.party);
    // Fade it in as it comes onto the grid, since it lights places much nearer than that.
    const float inside = raycaster::grid_reach - 0.5F - std::max(offset.x, offset.y);
    const float waver =
        fixed.flicker == 0 ? 1 : 1 + 1.6F * fixed.flicker * (flicker_at(input, fixed.phase) - 1);
    const float shown = strength(fixed.is_dim, 0.1F) * glm::smoothstep(0.0F, 2.0F, inside) * waver;
    lamp.color *= shown;
    // Haze is costly, and from within it would only veil the view.
    const float distance = glm::length(offset);
    lamp.haze *= glm::smoothstep(0.3F, 1.8F, distance);
    if (fixed.is_dim) lamp.haze *= 1 - glm::smoothstep(6.0F, 8.5F, distance);
    scene.grid.lamps.push_back(lamp);

    const float glare = shown * glm::smoothstep(0.4F, 0.65F, view.depth_of(lamp.place));
    const raycaster::Rgb color = fixed.lamp.color;
    const float brightest = std::max({color.r, color.g, color.b});
    if (fixed.glare > 0 && glare > 0 && brightest > 0)
      scene.glares.push_back(
          {{fixed.source, lamp.place.z}, 1.5F * fixed.glare * waver, color * (0.4F * glare / brightest)});
  }

  void add(const FixedShaft& shaft) const {
    const Vec2 towards = shaft.leaning.place - view.eye;
    const float distance = glm::length(towards);
    if (distance < 0.1F || !view.may_see(shaft.leaning.place, shaft.leaning.width / 2)) return;
    const float edge_on =
        shaft.leaning.along
            ? glm::smoothstep(0.8F, 0.97F, std::abs(glm::dot(towards / distance, *shaft.leaning.along)))
            : 1;
    const float shown = strength(shaft.is_dim, 0.2F) * (1 + 0.1F * wave_at(input, 0.6, shaft.phase)) *
                        glm::smoothstep(0.7F, 1.9F, view.depth_of(shaft.leaning.place));
    for (auto [sprite, share] : {std::pair{shaft.leaning, 1 - edge_on}, std::pair{shaft.upright, edge_on}}) {
      sprite.opacity = shown * share;
      if (shown * share > faintest_sprite) scene.sprites.push_back(sprite);
    }
  }

  void duck(const TallBox& box) const {
    float gap = 1;
    for (const float behind : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
      const Vec2 point = glm::mix(view.party, view.eye, behind);
      gap = std::min(gap, glm::distance(point, glm::clamp(point, box.least, box.most)));
    }
    constexpr float below_the_frame = 0.08F;
    scene.grid.outlines[box.outline].height =
        glm::mix(below_the_frame, box.height, glm::smoothstep(0.08F, 0.16F, gap));
  }
};

}  // namespace

void animate_fixtures(const Fixtures& fixtures, const ViewInput& input, raycaster::RenderScene& scene) {
  const FixtureAnimator animator{input, scene};
  for (const FixedPiece& piece : fixtures.pieces) animator.add(piece);
  for (const FixedLamp& lamp : fixtures.lamps) animator.add(lamp);
  for (const FixedShaft& shaft : fixtures.shafts) animator.add(shaft);
  for (const TallBox& box : fixtures.tall_boxes) animator.duck(box);
  for (const FixedMotes& motes : fixtures.motes)
    add_motes(motes, scenery_seconds(input), animator.strength(motes.is_dim, 0.3F), animator.view,
              scene.glares);
}

}  // namespace delvewick::view
