#pragma once

#include "engine/raycaster/render_grid.h"
#include "game/view/input/view_input.h"

namespace delvewick::view {

/// Maps the render grid to the level's cells, centred on the party.
class GridWindow {
 public:
  GridWindow(const Maze& maze, Pose party)
      : maze_{maze}, origin_{raycaster::cell_at({party.x, party.y}) - middle} {}

  static constexpr Cell middle{raycaster::grid_reach, raycaster::grid_reach};

  Cell level_cell(Cell tile) const { return maze_.wrapped(tile + origin_); }
  raycaster::Vec2 grid_point(float x, float y) const {
    return raycaster::Vec2{x, y} - raycaster::corner_of(origin_);
  }

  /// Visits each tile that shows a cell. A small level that wraps shows it more than once.
  template <class Visit>
  void for_each_tile(Cell cell, Visit visit) const {
    constexpr int side = raycaster::grid_side;
    const Cell first = maze_.wrapped(cell - origin_);
    if (first.x < 0 || first.y < 0) return;
    for (int y = first.y; y < side; y += maze_.wraps() ? maze_.height() : side) {
      for (int x = first.x; x < side; x += maze_.wraps() ? maze_.width() : side) visit(Cell{x, y});
    }
  }

 private:
  const Maze& maze_;
  Cell origin_;
};

}  // namespace delvewick::view
