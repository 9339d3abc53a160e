#pragma once

#include "game/view/site/survey.h"

namespace delvewick::view {

/// How far the nearest wall is from the corners, edges and middles of the grid's cells. What lies behind a
/// wall is never nearer than the wall, so it has no effect.
class Clearances {
 public:
  static constexpr float farthest = 4;
  /// They are exact this many cells beyond the grid.
  static constexpr int beyond = 2;

  void measure(const Survey& survey);

  /// `half_steps` are from the cell's north-west corner.
  float at(Cell tile, Cell half_steps = {1, 1}) const { return distances_[point_of(tile) + half_steps]; }

 private:
  static constexpr int margin = beyond + static_cast<int>(farthest);
  static constexpr int side = 2 * (raycaster::grid_side + 2 * margin) + 1;

  static Cell point_of(Cell tile) { return {2 * (tile.x + margin), 2 * (tile.y + margin)}; }

  Grid<float> distances_{side, side};
};

}  // namespace delvewick::view
