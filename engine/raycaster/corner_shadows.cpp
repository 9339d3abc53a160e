#include "engine/raycaster/corner_shadows.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace delvewick::raycaster {
namespace {

constexpr int samples_a_cell = TileLight::squares_across;
constexpr int samples_across = grid_side * samples_a_cell + 1;
constexpr float shadow_width = 0.34F;
constexpr float openness_by_wall = 0.36F;

using OpennessSamples = std::array<std::array<std::uint8_t, samples_across>, samples_across>;

void cast_shadow(Vec2 from, Vec2 to, OpennessSamples& samples) {
  const auto sample_at = [](Vec2 place) {
    return glm::ivec2{glm::clamp(place * float{samples_a_cell}, 0.0F, samples_across - 1.0F)};
  };
  const glm::ivec2 low = sample_at(glm::min(from, to) - shadow_width + 1.0F / samples_a_cell);
  const glm::ivec2 high = sample_at(glm::max(from, to) + shadow_width);
  const Vec2 way = to - from;
  const Vec2 projection = way / glm::dot(way, way);
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      const Vec2 offset = corner_of({x, y}) / float{samples_a_cell} - from;
      const Vec2 gap = offset - way * std::min(std::max(glm::dot(offset, projection), 0.0F), 1.0F);
      const float clear = std::min(glm::dot(gap, gap) / (shadow_width * shadow_width), 1.0F);
      const auto openness =
          static_cast<std::uint8_t>(255 * (openness_by_wall + (1 - openness_by_wall) * clear));
      samples[y][x] = std::min(samples[y][x], openness);
    }
  }
}

void cast_shadows_of_sides(const Tile& tile, Cell cell, OpennessSamples& samples) {
  for (const Direction way : directions) {
    if (tile.side(way).wall == nullptr || tile.side(way).has_arch()) continue;
    const Vec2 middle = middle_of(cell) + vector_of(way) / 2.0F;
    const Vec2 half = vector_of(right_of(way)) / 2.0F;
    cast_shadow(middle - half, middle + half, samples);
  }
}

void gather_squares(const OpennessSamples& samples, Cell cell, TileLight& tile) {
  for (int row = 0; row < samples_a_cell; ++row) {
    const std::uint8_t* upper = &samples[cell.y * samples_a_cell + row][cell.x * samples_a_cell];
    const std::uint8_t* lower = &samples[cell.y * samples_a_cell + row + 1][cell.x * samples_a_cell];
    for (int x = 0; x < samples_a_cell; ++x) {
      tile.openness[row * samples_a_cell + x] =
          upper[x] | upper[x + 1] << 8 | lower[x] << 16 | std::uint32_t{lower[x + 1]} << 24;
    }
  }
}

}  // namespace

void shade_corners(const RenderGrid& grid, const OutlineIndex& outlines, Grid<TileLight>& tiles) {
  OpennessSamples samples;
  for (auto& row : samples) row.fill(255);
  for (const Cell cell : grid.tiles.area()) {
    if (!grid.tiles[cell].rock) cast_shadows_of_sides(grid.tiles[cell], cell, samples);
  }
  for (const Segment& segment : outlines.segments()) {
    const Outline& outline = grid.outlines[segment.outline];
    if (outline.kind == OutlineKind::wall ||
        (outline.kind == OutlineKind::raise && outline.height > highest_ground))
      cast_shadow(segment.from, segment.to, samples);
  }
  for (const Cell cell : tiles.area()) gather_squares(samples, cell, tiles[cell]);
}

float TileLight::openness_at(Vec2 within) const {
  const Vec2 scaled = glm::clamp(within, 0.0F, 0.9999F) * float{squares_across};
  const Cell square = cell_at(scaled);
  const std::uint32_t packed = openness[square.y * squares_across + square.x];
  const auto corner = [&](int index) { return static_cast<float>(packed >> 8 * index & 255) / 255; };
  return CornerValues::of({corner(0), corner(1), corner(2), corner(3)}).at(scaled - corner_of(square));
}

}  // namespace delvewick::raycaster
