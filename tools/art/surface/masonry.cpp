#include "tools/art/surface/masonry.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace delvewick::art::surface {
namespace {

/// A smooth minimum of two distances, which rounds off a piece's corners.
float rounded_minimum(float first, float second) {
  constexpr float wear = 9;
  const float overlap = std::max(wear - std::abs(first - second), 0.0f) / wear;
  return std::min(first, second) - overlap * overlap * wear / 4;
}

int floor_of(float value) { return static_cast<int>(std::floor(value)); }

}  // namespace

Masonry::Masonry(const MasonrySplit& split, const Variety& variety)
    : split_{split}, cell_size_{tile_span / glm::vec2{split.across, split.up}} {
  for (int row = 0; row < split.up; ++row) {
    const Seed course = subseed(variety.seed, row);
    const bool border_row = variety.joins_vertically && (row == 0 || row == split.up - 1);
    for (int column = 0; column < split.across; ++column) {
      const bool border = border_row || column == 0 || column == split.across - 1;
      const Seed seed = subseed(subseed(course, column), border ? 0 : variety.variant);
      const glm::vec2 stray = glm::vec2{swing(seed, 1), swing(seed, 2)} * split.uneven * 0.5f;
      const float stagger = row % 2 == 0 ? 0.25f : 0.75f;
      glm::vec2 offset = stray + 0.5f;
      if (split.bond == Bond::tiles) offset = {0, 0};
      if (split.bond == Bond::bricks) offset = {stagger + stray.x * 0.45f, 0};
      if (split.bond == Bond::rocks) offset.x = stagger + stray.x * 0.8f;
      if (split.bond == Bond::columns) offset = {0, roll(seed, 2)};
      if (split.bond == Bond::bricks && row > 0) offset.y = swing(course, -1) * split.uneven * 0.25f;
      sites_.push_back({offset, seed});
    }
  }
}

const Masonry::PieceSite& Masonry::site(int column, int row) const {
  return sites_[wrapped(row, split_.up) * split_.across + wrapped(column, split_.across)];
}

MasonryPiece Masonry::piece_at(glm::vec2 point) const {
  const glm::vec2 cell = point / cell_size_;
  return split_.bond == Bond::rocks ? rock_at(cell) : brick_at(cell);
}

MasonryPiece Masonry::brick_at(glm::vec2 cell) const {
  int column = floor_of(cell.x);
  int row = floor_of(cell.y);
  const auto bottom = [&](int index) { return static_cast<float>(index) + site(column, index).offset.y; };
  if (cell.y < bottom(row)) --row;
  if (cell.y >= bottom(row + 1)) ++row;
  const auto left = [&](int index) { return static_cast<float>(index) + site(index, row).offset.x; };
  if (cell.x < left(column)) --column;

  const glm::vec2 low = glm::vec2{left(column), bottom(row)} * cell_size_;
  const glm::vec2 high = glm::vec2{left(column + 1), bottom(row + 1)} * cell_size_;
  const glm::vec2 from_centre = cell * cell_size_ - (low + high) * 0.5f;
  const glm::vec2 inset = (high - low) * 0.5f - glm::abs(from_centre);
  return {rounded_minimum(inset.x, inset.y), from_centre, site(column, row).seed};
}

MasonryPiece Masonry::rock_at(glm::vec2 cell) const {
  struct Neighbour {
    glm::vec2 towards;
    Seed seed;
  };
  // Rows are staggered by half a cell, so the search is a column wider than usual.
  std::array<Neighbour, 12> neighbours{};
  const int first_column = floor_of(cell.x - 1.5f);
  const int first_row = floor_of(cell.y) - 1;
  for (int index = 0; index < 12; ++index) {
    const int column = first_column + index % 4;
    const int row = first_row + index / 4;
    const PieceSite& found = site(column, row);
    neighbours[index] = {glm::vec2{column, row} + found.offset - cell, found.seed};
  }
  const Neighbour& nearest = *std::ranges::min_element(
      neighbours, {}, [](const Neighbour& each) { return glm::dot(each.towards, each.towards); });

  float inset = tile_span;
  for (const Neighbour& other : neighbours) {
    if (&other == &nearest) continue;
    const glm::vec2 apart = other.towards - nearest.towards;
    const float to_bisector = glm::dot((other.towards + nearest.towards) * 0.5f, apart);
    inset = rounded_minimum(inset, to_bisector / glm::length(apart / cell_size_));
  }
  return {inset, -nearest.towards * cell_size_, nearest.seed};
}

MasonryPiece wedge_at(const MasonrySplit& split, Seed seed, glm::vec2 point) {
  const bool above = point.y >= 0;
  const float angle = std::numbers::pi_v<float> / static_cast<float>(split.across);
  const float pitch = above ? angle * glm::length(point) : tile_span / static_cast<float>(split.up);
  const float along = above ? std::atan2(point.y, point.x) / angle : point.y / pitch;
  const float off_centre = (along - std::floor(along) - 0.5f) * pitch;
  const int side = !above && point.x < 0 ? 1 : 0;
  return {pitch / 2 - std::abs(off_centre), {0, off_centre}, subseed(seed, floor_of(along) * 2 + side)};
}

}  // namespace delvewick::art::surface
