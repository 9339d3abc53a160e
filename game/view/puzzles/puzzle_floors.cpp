#include "game/view/puzzles/puzzle_floors.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "game/view/props/dice.h"

namespace delvewick::view {
namespace {

using raycaster::Rgb;
using raycaster::Vec2;

constexpr int floor_texels = 256;

struct FloorTexel {
  Rgb color{};
  /// From -1 to 1.
  float height = 0;
  float glow = 0;
};

float floor_noise(Vec2 place, float scale) {
  const Vec2 point = place * scale;
  const Cell knot{static_cast<int>(point.x), static_cast<int>(point.y)};
  const Vec2 within = glm::smoothstep(0.0F, 1.0F, glm::fract(point));
  const auto row = [&](int down) {
    return glm::mix(PlaceDice{knot + Cell{0, down}, 0}.share(), PlaceDice{knot + Cell{1, down}, 0}.share(),
                    within.x);
  };
  return glm::mix(row(0), row(1), within.y);
}

/// 1 within `half_width` of zero, and 0 a little farther.
float band(float off, float half_width) {
  return 1 - glm::smoothstep(half_width, half_width + 0.008F, std::abs(off));
}

float distance_from_border(Vec2 place) {
  const Vec2 off = glm::abs(place - 0.5F);
  return 0.5F - std::max(off.x, off.y);
}

FloorTexel slab_texel(Vec2 place) {
  const float grain = 0.6F * floor_noise(place, 7) + 0.4F * floor_noise(place, 45);
  const float joint = band(distance_from_border(place), 0.018F);
  const float groove = band(distance_from_border(place) - 0.11F, 0.005F);
  return {Rgb{0.39F, 0.375F, 0.36F} * (0.8F + 0.35F * grain) * (1 - 0.7F * joint - 0.22F * groove),
          0.1F * grain - 0.3F * joint - 0.1F * groove};
}

FloorTexel ice_texel(Vec2 place) {
  const float cloud = floor_noise(place, 4);
  const float crack =
      band(0.75F * floor_noise(place + 3.0F, 3) + 0.25F * floor_noise(place, 13) - 0.5F, 0.001F);
  const float frost = std::max(band(distance_from_border(place), 0.008F), 0.45F * crack);
  return {glm::mix(glm::mix(Rgb{0.14F, 0.38F, 0.66F}, Rgb{0.36F, 0.66F, 0.88F}, cloud), Rgb{0.7F, 0.88F, 1},
                   frost),
          0, 0.05F};
}

FloorTexel inlaid_slab(Vec2 place, float inlay, Rgb color) {
  FloorTexel texel = slab_texel(place);
  texel.color = glm::mix(texel.color, color, inlay);
  texel.glow = 0.6F * inlay;
  return texel;
}

FloorTexel warning_texel(Vec2 place) {
  const Vec2 off = glm::abs(place - 0.5F);
  const float cross = band(off.x - off.y, 0.06F) * band(std::max(off.x, off.y), 0.3F);
  return inlaid_slab(place, std::max(cross, 0.15F), {0.95F, 0.14F, 0.08F});
}

FloorTexel goal_texel(Vec2 place) {
  const float radius = glm::distance(place, Vec2{0.5F});
  return inlaid_slab(
      place, std::max({band(radius - 0.4F, 0.035F), band(radius - 0.22F, 0.025F), band(radius, 0.07F), 0.2F}),
      {1, 0.76F, 0.24F});
}

raycaster::FlatTexture paint_floor(PuzzleFloor floor) {
  constexpr std::array painters{slab_texel, ice_texel, warning_texel, goal_texel};
  static_assert(painters.size() == count_of<PuzzleFloor>);
  const auto byte = [](float share) {
    return static_cast<std::uint8_t>(255 * std::clamp(share, 0.0F, 1.0F));
  };
  Image picture{floor_texels, floor_texels};
  Image heights = picture;
  for (const Cell pixel : Area{0, 0, floor_texels, floor_texels}) {
    const Vec2 place = (Vec2{pixel.x, pixel.y} + 0.5F) / float{floor_texels};
    const FloorTexel texel = painters[index_of(floor)](place);
    picture.at(pixel.x, pixel.y) = pack({byte(texel.color.r), byte(texel.color.g), byte(texel.color.b)});
    heights.at(pixel.x, pixel.y) = pack({byte(0.5F + 0.1F * texel.height), byte(texel.glow), 0});
  }
  return raycaster::FlatTexture{raycaster::UprightTexture{picture, heights}};
}

}  // namespace

const raycaster::Material* PuzzleFloors::of(PuzzleFloor floor) {
  std::unique_ptr<Painted>& painted = painted_[index_of(floor)];
  if (painted == nullptr) {
    painted = std::make_unique<Painted>(Painted{paint_floor(floor), {}});
    painted->material = {.flat = &painted->texture, .mirror = floor == PuzzleFloor::ice ? 0.45F : 0};
  }
  return &painted->material;
}

}  // namespace delvewick::view
