#include "engine/raycaster/light_map.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

namespace delvewick::raycaster {
namespace {

constexpr int last_sample = LightPatch::size;
constexpr Area sample_area{0, 0, last_sample + 1, last_sample + 1};

template <class T>
using LightSamples = std::array<std::array<T, last_sample + 1>, last_sample + 1>;

bool lies_on(Cell sample, Direction side) { return !sample_area.contains(sample + side); }

// Whether crossing this side, and perhaps one more, leads into a dark cell.
bool leads_into_darkness(const RenderGrid& grid, Cell cell, Cell sample, Direction side) {
  const auto crosses = [&](Cell from, Direction way) {
    return lies_on(sample, way) && !grid.tiles[from].side(way).is_opaque() && grid.tiles.contains(from + way);
  };
  if (!crosses(cell, side)) return false;
  const Cell next = cell + side;
  const auto dark_round = [&](Direction way) { return crosses(next, way) && grid.tiles[next + way].dark; };
  return grid.tiles[next].dark || dark_round(left_of(side)) || dark_round(right_of(side));
}

float openness_at(const RenderGrid& grid, Cell cell, Cell sample) {
  const Tile& tile = grid.tiles[cell];
  if (tile.dark) return 0;
  float openness = 1;
  int borders = 0;
  for (const Direction way : directions) {
    if (!lies_on(sample, way)) continue;
    ++borders;
    if (leads_into_darkness(grid, cell, sample, way)) return 0;
    if (tile.side(way).is_opaque()) openness *= openness_by_wall;
  }
  // At the end of a neighbour's wall, both cells must compute the same shadow or a seam would show.
  const bool at_post = borders == 2 && tile.posts[(sample.x + 2 * sample.y) / last_sample];
  return at_post ? std::min(openness, openness_by_wall) : openness;
}

void add_lamp(const RenderGrid& grid, const Lamp& lamp, Cell cell, LightSamples<Rgb>& samples) {
  const Vec2 corner = corner_of(cell);
  if (glm::distance(glm::clamp(lamp.place, corner, corner + 1.0F), lamp.place) >= lamp.radius) return;
  for (const Cell sample : sample_area) {
    // Just inside the cell, so that its own walls count.
    const Vec2 place = corner + glm::clamp(corner_of(sample) / float{last_sample}, 0.002F, 0.998F);
    const float nearness = 1 - glm::distance(place, lamp.place) / lamp.radius;
    if (nearness <= 0) continue;
    samples[sample.x][sample.y] +=
        lamp.color * (nearness * nearness * clearance(grid, place, lamp.place).light);
  }
}

Pixel packed(Rgb lamps, float openness) {
  // However many lamps there are, their sum only approaches this, and keeps its hue.
  constexpr float brightest_lamps = 1.4F;
  const float scale = LightPatch::lamp_unit / (1 + std::max({lamps.r, lamps.g, lamps.b}) / brightest_lamps);
  const auto byte = [](float value) { return static_cast<std::uint8_t>(value); };
  return pack({byte(lamps.r * scale), byte(lamps.g * scale), byte(lamps.b * scale), byte(openness * 255)});
}

LightPatch patch_for(const RenderGrid& grid, Cell cell) {
  LightSamples<Rgb> lamps{};
  for (const Lamp& lamp : grid.lamps) add_lamp(grid, lamp, cell, lamps);
  LightSamples<Pixel> samples{};
  for (const Cell sample : sample_area) {
    samples[sample.x][sample.y] =
        packed(lamps[sample.x][sample.y] + grid.ambient, openness_at(grid, cell, sample));
  }
  LightPatch patch;
  for (const Cell square : Area{0, 0, LightPatch::size, LightPatch::size}) {
    std::ranges::transform(corners, patch.squares[square.x * LightPatch::size + square.y].begin(),
                           [&](Cell corner) { return samples[square.x + corner.x][square.y + corner.y]; });
  }
  return patch;
}

}  // namespace

LocalLight LightPatch::at(Vec2 place) const {
  const Vec2 scaled = glm::clamp(place, 0.0F, 0.9999F) * float{size};
  const Cell square{static_cast<int>(scaled.x), static_cast<int>(scaled.y)};
  const Vec2 within = scaled - corner_of(square);
  const auto sample = [&](int corner) {
    const Color color = unpack(squares[square.x * size + square.y][corner]);
    return glm::vec4{color.red, color.green, color.blue, color.alpha};
  };
  const glm::vec4 mixed =
      glm::mix(glm::mix(sample(0), sample(1), within.x), glm::mix(sample(2), sample(3), within.x), within.y);
  return {Rgb{mixed} / lamp_unit, mixed.a / 255};
}

void LightMap::light(const RenderGrid& grid) {
  LightPatch in_rock;
  for (auto& square : in_rock.squares) square.fill(packed(grid.ambient, openness_by_wall));
  for (const Cell cell : patches_.area()) {
    patches_[cell] = grid.tiles[cell].rock ? in_rock : patch_for(grid, cell);
  }
}

}  // namespace delvewick::raycaster
