#include "tools/bench/textbook.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include <array>
#include "engine/core/hash.h"
#include "engine/raycaster/grid_walk.h"
#include "tools/bench/tour.h"

namespace delvewick::bench {
namespace {

using raycaster::Vec2;

constexpr int texture_size = 128;
// Matches the game's field of view, so that both draw the same walls.
constexpr float focal_length = 0.67F * frame_height;
constexpr int horizon_row = frame_height * 41 / 100;

Pixel dimmed(Pixel texel, float squared_distance) {
  const float light = 1.6F / (1 + 0.22F * squared_distance);
  const auto channel = [&](int shift, float tint) {
    const auto value = static_cast<float>(static_cast<int>(texel >> shift & 255));
    return static_cast<Pixel>(std::min(255, static_cast<int>(value * (light * tint)))) << shift;
  };
  return channel(0, 0.55F) | channel(8, 0.75F) | channel(16, 1);
}

int texel_of(float place) { return static_cast<int>(place * texture_size) & (texture_size - 1); }

struct TextbookEye {
  Vec2 place;
  Vec2 forward;
  Vec2 right;

  Vec2 ray(int x) const {
    return forward + right * ((static_cast<float>(x) + 0.5F - frame_width / 2.0F) / focal_length);
  }
};

using Texels = std::array<Pixel, std::size_t{texture_size} * texture_size>;

// What the texture shows makes no difference to the time.
const Texels& texture() {
  static const Texels texels = [] {
    Texels made;
    for (std::size_t texel = 0; texel < made.size(); ++texel)
      made[texel] = static_cast<Pixel>(scramble(texel));
    return made;
  }();
  return texels;
}

void draw_flats(TextbookEye eye, Pixel* pixels) {
  for (int y = 0; y < frame_height; ++y) {
    const float depth = 0.5F * focal_length / std::abs(static_cast<float>(y - horizon_row) + 0.5F);
    const Pixel* texels = texture().data();
    const Vec2 step = eye.right * (depth / focal_length);
    Vec2 offset = eye.ray(0) * depth;
    for (int x = 0; x < frame_width; ++x, offset += step) {
      const Vec2 place = eye.place + offset;
      pixels[y * frame_width + x] = dimmed(texels[texel_of(place.x) * texture_size + texel_of(place.y)],
                                           glm::dot(offset, offset) + 0.25F);
    }
  }
}

void draw_wall_column(float u, float depth, Vec2 ray, Pixel* column) {
  const float half_height = 0.5F * focal_length / depth;
  const int top = std::max(0, horizon_row - static_cast<int>(half_height));
  const int bottom = std::min(frame_height, horizon_row + static_cast<int>(half_height));
  const Pixel* texels = &texture()[texel_of(u) * texture_size];
  const float squared_distance = depth * depth * glm::dot(ray, ray);
  const float step = depth / focal_length;
  float z = (static_cast<float>(top - horizon_row) + 0.5F) * step;
  for (int y = top; y < bottom; ++y, z += step) {
    column[y * frame_width] = dimmed(texels[texel_of(z + 0.5F)], squared_distance + z * z);
  }
}

void draw_walls(const raycaster::RenderGrid& grid, TextbookEye eye, Pixel* pixels) {
  constexpr float behind_party = 0.25F;
  for (int x = 0; x < frame_width; ++x) {
    raycaster::GridWalk walk{eye.place, eye.ray(x)};
    while (grid.tiles.contains(walk.cell())) {
      const Vec2 exits = walk.exits();
      const int axis = exits.x < exits.y ? 0 : 1;
      const raycaster::Side& side = grid.tiles[walk.cell()].side(walk.heading(axis));
      const Cell next = walk.cell() + walk.heading(axis);
      const bool is_wall = side.is_opaque() || !grid.tiles.contains(next) || grid.tiles[next].rock;
      if (is_wall && exits[axis] > behind_party) {
        draw_wall_column(walk.at(exits[axis])[1 - axis], exits[axis], walk.direction(), pixels + x);
        break;
      }
      walk.step(axis);
    }
  }
}

}  // namespace

void draw_textbook(const raycaster::RenderScene& scene, Image& frame) {
  const Vec2 forward{std::sin(scene.camera.angle), -std::cos(scene.camera.angle)};
  const TextbookEye eye{
      scene.camera.party - forward * raycaster::eye_set_back, forward, {-forward.y, forward.x}};
  draw_flats(eye, frame.pixels.data());
  draw_walls(scene.grid, eye, frame.pixels.data());
}

}  // namespace delvewick::bench
