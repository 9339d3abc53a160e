#pragma once

#include <span>
#include <vector>

#include "engine/dungeon/level.h"
#include "game/designer/editing/spot.h"

// Which cells and edges a stroke covers.
namespace delvewick::designer {

enum class StrokeShape : std::uint8_t {
  free,
  /// Straight from end to end, with one bend if need be, as a corridor runs.
  line,
  box,
  /// All the ground like that under the pointer, as far as walls, doors and the borders of rooms.
  fill
};
constexpr auto names_of(StrokeShape) { return names("Free", "Line", "Box", "Fill"); }

constexpr bool is_solid(StrokeShape shape) { return shape == StrokeShape::box || shape == StrokeShape::fill; }

/// Never empty. Some may be outside the level.
std::vector<Cell> cells_of_stroke(const Level& level, std::span<const Spot> path, StrokeShape shape);

/// A straight run of edges, or those round a solid shape as seen from inside it.
std::vector<EdgeId> edges_of_stroke(const Level& level, Spot first, Spot last, StrokeShape shape);

/// The edge under the pointer or, if that is against rock, the nearest of its cell that leads to floor.
EdgeId doorway_near(const Level& level, Spot spot);

}  // namespace delvewick::designer
