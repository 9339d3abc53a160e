#include "engine/raycaster/light_map.h"

#include <algorithm>
#include <bit>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/raycaster/corner_shadows.h"
#include "engine/raycaster/shading.h"

namespace delvewick::raycaster {
namespace {

// A lamp that gives a tile less than this anywhere is left out there.
constexpr float faintest_light = 0.018F;

template <class T>
using PerTile = std::array<std::array<T, grid_side>, grid_side>;

bool is_joined(const RenderGrid& grid, Cell cell, Direction way) {
  return grid.tiles.contains(cell + way) && !grid.tiles[cell + way].rock &&
         !grid.tiles[cell].side(way).is_opaque();
}

// Which of the three other tiles round a corner can be reached round it: bit 0 is the one across x, bit 1
// the one across y, and bit 2 the one opposite.
std::uint8_t tiles_round(const RenderGrid& grid, Cell cell, Cell corner) {
  const Direction across = corner.x == 0 ? Direction::west : Direction::east;
  const Direction along = corner.y == 0 ? Direction::north : Direction::south;
  const bool beside = is_joined(grid, cell, across);
  const bool ahead = is_joined(grid, cell, along);
  const bool facing =
      (beside && is_joined(grid, cell + across, along)) || (ahead && is_joined(grid, cell + along, across));
  const Cell far = cell + across + along;
  return (beside || (facing && is_joined(grid, far, opposite(along))) ? 1 : 0) |
         (ahead || (facing && is_joined(grid, far, opposite(across))) ? 2 : 0) | (facing ? 4 : 0);
}

// Hands each tile the lamps that reach it. A corner gets the mean of what the tiles round it see, so shadows
// are soft and tiles agree along the edges that they share.
class LampSpreader {
 public:
  LampSpreader(const RenderGrid& grid, Grid<TileLight>& tiles) : grid_{grid}, tiles_{tiles} {
    for (const Cell cell : grid.tiles.area()) {
      if (grid.tiles[cell].rock) continue;
      std::ranges::transform(corners, round_[cell.y][cell.x].begin(),
                             [&](Cell corner) { return tiles_round(grid, cell, corner); });
    }
  }

  void spread(int index) {
    const Lamp& lamp = grid_.lamps[index];
    const Vec2 place{lamp.place};
    const Cell low = cell_at(glm::clamp(place - lamp.reach, 0.0F, grid_side - 1.0F));
    const Cell high = cell_at(glm::clamp(place + lamp.reach, 0.0F, grid_side - 1.0F));
    for (int y = std::max(low.y - 1, 0); y <= std::min(high.y + 1, grid_side - 1); ++y)
      seen_[y].fill(unknown);
    for (const Cell cell : Area{low.x, low.y, high.x - low.x + 1, high.y - low.y + 1}) {
      if (grid_.tiles[cell].rock) continue;
      const Vec2 gap = glm::clamp(place, corner_of(cell), corner_of(cell) + 1.0F) - place;
      const float strength =
          brightness_of(lamp.color) * lamp_falloff(glm::dot(gap, gap) / (lamp.reach * lamp.reach));
      if (strength < faintest_light) continue;
      std::array<float, 4> shares{};
      for (std::size_t corner = 0; corner < corners.size(); ++corner)
        shares[corner] = share_at(place, cell, corner);
      keep(cell, {index, CornerValues::of(shares)}, strength * std::ranges::max(shares));
    }
  }

 private:
  static constexpr float unknown = -1;

  float seen_from(Vec2 lamp, Cell cell) {
    float& seen = seen_[cell.y][cell.x];
    if (seen != unknown) return seen;
    // Off the diagonals, where a line could slip between two walls that meet.
    constexpr Vec2 spread{0.23F, 0.19F};
    const Vec2 middle = middle_of(cell);
    const Vec2 aside = (middle.x - lamp.x) * (middle.y - lamp.y) > 0 ? Vec2{spread.x, -spread.y} : spread;
    return seen =
               (clearance(grid_, middle + aside, lamp).light + clearance(grid_, middle - aside, lamp).light) /
               2;
  }

  float share_at(Vec2 lamp, Cell cell, std::size_t corner) {
    const std::uint8_t round = round_[cell.y][cell.x][corner];
    const Cell away{2 * corners[corner].x - 1, 2 * corners[corner].y - 1};
    float sum = seen_from(lamp, cell);
    if ((round & 1) != 0) sum += seen_from(lamp, cell + Cell{away.x, 0});
    if ((round & 2) != 0) sum += seen_from(lamp, cell + Cell{0, away.y});
    if ((round & 4) != 0) sum += seen_from(lamp, cell + away);
    return sum / static_cast<float>(1 + std::popcount(round));
  }

  void keep(Cell cell, const LampShare& lamp, float strength) {
    if (strength < faintest_light) return;
    TileLight& tile = tiles_[cell];
    auto& strengths = strengths_[cell.y][cell.x];
    const bool is_full = tile.lamp_count == most_lamps_on_a_tile;
    const auto slot = is_full ? std::ranges::min_element(strengths) - strengths.begin() : tile.lamp_count++;
    if (is_full && strengths[slot] >= strength) return;
    strengths[slot] = strength;
    tile.lamps[slot] = lamp;
  }

  const RenderGrid& grid_;
  Grid<TileLight>& tiles_;
  PerTile<std::array<std::uint8_t, 4>> round_;
  PerTile<float> seen_;
  PerTile<std::array<float, most_lamps_on_a_tile>> strengths_;
};

void find_darkness(const RenderGrid& grid, Cell cell, TileLight& tile) {
  const auto bound = [&](Direction way, float edge, float otherwise) {
    return is_joined(grid, cell, way) && grid.tiles[cell + way].dark ? edge : otherwise;
  };
  const TileLight clear;
  tile.lit_from = {bound(Direction::west, 0, clear.lit_from.x), bound(Direction::north, 0, clear.lit_from.y)};
  tile.lit_to = {bound(Direction::east, 1, clear.lit_to.x), bound(Direction::south, 1, clear.lit_to.y)};
  if (grid.tiles[cell].dark) tile.lit_from = clear.lit_to;
}

}  // namespace

void LightMap::light(const RenderGrid& grid, const OutlineIndex& outlines) {
  for (const Cell cell : tiles_.area()) {
    tiles_[cell].lamp_count = 0;
    find_darkness(grid, cell, tiles_[cell]);
  }
  LampSpreader spreader{grid, tiles_};
  for (std::size_t lamp = 0; lamp < grid.lamps.size(); ++lamp) spreader.spread(static_cast<int>(lamp));
  shade_corners(grid, outlines, tiles_);
}

Rgb LightMap::lamps_at(const RenderGrid& grid, Vec3 place) const {
  const Cell cell = cell_at(place);
  Rgb sum{};
  if (!tiles_.contains(cell)) return sum;
  for (const auto& [index, share] : tiles_[cell].reaching()) {
    const Lamp& lamp = grid.lamps[index];
    const Vec3 way = (lamp.place - place) / lamp.reach;
    sum += lamp.color * (lamp_falloff(glm::dot(way, way)) * share.at(Vec2{place} - corner_of(cell)));
  }
  return sum;
}

}  // namespace delvewick::raycaster
