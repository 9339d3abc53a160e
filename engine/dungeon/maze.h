#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/core/grid.h"
#include "engine/core/special_members.h"
#include "engine/dungeon/edge.h"

namespace delvewick {

inline constexpr int largest_maze_side = 256;

/// The shape of a level: cells of floor or rock, and the edges between them. Each edge is stored
/// once, so its two neighbours cannot disagree about it.
class Maze {
 public:
  Maze();
  /// Starts as solid rock.
  Maze(int width, int height, bool wraps = false);
  DELVEWICK_DECLARE_SPECIAL_MEMBERS(Maze);

  int width() const { return cells_.width(); }
  int height() const { return cells_.height(); }
  Area area() const { return cells_.area(); }
  bool wraps() const { return wraps_; }

  /// False outside the borders.
  bool is_floor(Cell cell) const { return cells_.contains(cell) && cells_[cell].floor; }
  /// Turning a cell to rock also clears its edges.
  void set_floor(Cell cell, bool floor = true);

  /// Brings a cell back inside the borders if the maze wraps.
  Cell wrapped(Cell cell) const {
    if (!wraps_ || cells_.contains(cell)) return cell;
    return {(cell.x % width() + width()) % width(), (cell.y % height() + height()) % height()};
  }
  /// The cell on the other side of an edge. It may be rock, or outside.
  Cell beyond(EdgeId id) const { return wrapped(id.cell + id.side); }
  /// The same edge, named from its other side.
  EdgeId reversed(EdgeId id) const { return {beyond(id), opposite(id.side)}; }
  /// The id that both sides of an edge share: always an east or a south side.
  EdgeId canonical(EdgeId id) const {
    return id.side == Direction::east || id.side == Direction::south ? id : reversed(id);
  }
  bool joins_floors(EdgeId id) const { return is_floor(id.cell) && is_floor(beyond(id)); }

  /// A plain wall wherever either side is rock or outside. Valid until the next `set_edge`.
  const Edge& edge(EdgeId id) const { return edges_[cells_.contains(id.cell) ? slot(id) : wall_slot]; }
  /// Does nothing unless there is floor on both sides.
  void set_edge(EdgeId id, Edge edge);

  /// Every edge between two floor cells that is not an opening, once, in reading order.
  std::vector<EdgeId> built_edges() const;
  std::vector<Cell> floor_cells() const;
  /// The distinct edges in this maze, which is quicker to scan than every cell. It may include edges that
  /// were since removed.
  const std::vector<Edge>& edge_palette() const { return edges_; }

  bool operator==(const Maze& other) const;

 private:
  using EdgeIndex = std::uint32_t;
  static constexpr EdgeIndex opening_slot = 0;
  static constexpr EdgeIndex wall_slot = 1;

  struct Square {
    bool floor = false;
    /// Its edges, as indexes into `edges_`. Neighbouring cells hold the same index for their shared edge.
    std::array<EdgeIndex, 4> slots{wall_slot, wall_slot, wall_slot, wall_slot};
  };

  EdgeIndex slot(EdgeId id) const { return cells_[id.cell].slots[index_of(id.side)]; }
  /// Sets the index on both sides of an edge between two floor cells.
  void set_slot(EdgeId id, EdgeIndex place);

  Grid<Square> cells_;
  bool wraps_ = false;
  // Nearly every edge is one of these two, so a maze stays small and quick to copy.
  std::vector<Edge> edges_{Opening{}, Wall{}};
};

}  // namespace delvewick
