#pragma once

#include <functional>
#include <vector>

#include "engine/dungeon/level.h"
#include "engine/dungeon/progress.h"
#include "engine/looks/looks.h"
#include "engine/raycaster/render_grid.h"

namespace delvewick::view {

/// What the view builds in a level beyond what the level says.
struct Stonework {
  struct Column {
    raycaster::Vec2 place{};
    float radius = 0;
  };

  /// The height of the ceiling over a place.
  std::function<float(raycaster::Vec2)> ceiling_over = [](raycaster::Vec2) { return 1.0F; };
  std::vector<Column> columns;
};

/// As it is drawn round a party on that cell.
Stonework masonry_round(const Looks& looks, const Level& level, Cell party);

/// Answers where something can stand and what can be seen. In a level that wraps, places may lie beyond its
/// borders.
struct OpenFloor {
  /// Whether a camera can glide straight there: through open doors and over water, but through no wall.
  bool can_glide(raycaster::Vec2 from, raycaster::Vec2 to) const;
  /// Whether nothing at all is in the way. A doorway would frame too little, so it counts.
  bool is_in_view(raycaster::Vec2 from, raycaster::Vec2 to) const;
  /// Whether there is walkable floor, free of walls and columns, this far each way.
  bool has_footing(raycaster::Vec2 place, float radius) const;
  bool is_dark(Cell cell) const;

  const Level& level;
  const Progress& progress;
  Stonework masonry;
};

}  // namespace delvewick::view
