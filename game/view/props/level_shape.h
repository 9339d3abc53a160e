#pragma once

#include <cstdint>

#include "engine/looks/district_decor.h"
#include "game/view/input/grid_window.h"

namespace delvewick::view {

/// A set of directions, one bit each.
using Ways = std::uint8_t;

constexpr Ways way_bit(Direction way) { return static_cast<Ways>(1U << index_of(way)); }
constexpr bool has_way(Ways ways, Direction way) { return (ways & way_bit(way)) != 0; }

/// Which kinds of spot each tile offers. It reaches past the grid, so that what is spaced out stays put as
/// the grid moves. A secret door is a wall to it, and it never looks through a wall.
class LevelShape {
 public:
  /// Forgets what it knew. The level and the window must outlive the questions that follow.
  void reset(const Level& level, const GridWindow& window);

  Ways open_ways(Cell tile) { return square(tile).open; }
  bool is_open(Cell tile, Direction way) { return has_way(open_ways(tile), way); }
  /// Part of an open space at least two cells each way.
  bool is_wide(Cell tile);
  /// A wide tile leads to a passage or a door that way.
  bool is_mouth(Cell tile, Direction way);

  /// The sides of the tile with such a spot. One in the middle counts as north. Pillars and foci have none.
  Ways spots(SpotKind kind, Cell tile);

 private:
  static constexpr int padding = widest_scatter_spacing + 4;
  static constexpr int side = raycaster::grid_side + 2 * padding;

  struct Square {
    bool is_known = false;
    bool is_floor = false;
    Dressing dressing = Dressing::rock;
    Ways open = 0;
    Ways doors = 0;
    bool is_width_known = false;
    bool is_wide = false;

    bool is_dry() const { return is_floor || dressing == Dressing::dais; }
    bool is_sunk() const { return !is_dry() && dressing != Dressing::rock && dressing != Dressing::pillar; }
    bool is_air() const { return is_dry() || is_sunk(); }
  };

  Square& square(Cell tile) {
    Square& found = squares_[tile + Cell{padding, padding}];
    if (!found.is_known) survey(tile, found);
    return found;
  }
  void survey(Cell tile, Square& found) const;
  bool has_spot(SpotKind kind, Cell tile, Direction way);
  bool is_exit(Cell tile, Direction towards_room);
  /// Four dry cells meet at its north-west corner, with nothing between them.
  bool is_crossing(Cell tile);

  const Level* level_ = nullptr;
  const GridWindow* window_ = nullptr;
  Grid<Square> squares_{side, side};
};

}  // namespace delvewick::view
