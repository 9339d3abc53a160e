#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/looks/looks.h"
#include "game/view/site/site.h"

namespace delvewick::view {

/// What a wall is used for.
enum class WallUse : std::uint8_t { none, stood_against, hung_on };

/// All that a site is made from: the level's shape in a fixed area round the grid. It holds nothing that the
/// party could not see, and it is quick to read and compare. Cells are the grid's.
class Survey {
 public:
  /// Enough to hold the whole of any hall that touches the grid.
  static constexpr int margin = largest_hall_side + 3;
  static constexpr Area area = Area{0, 0, raycaster::grid_side, raycaster::grid_side}.grown(margin);

  Survey();

  /// `origin` is the level's cell at the grid's corner.
  void read(const Looks& looks, const Level& level, Cell origin);

  Cell origin() const { return origin_; }
  Cell level_cell(Cell tile) const;
  /// The part of a fixed division of the level into squares that holds this cell.
  Area block_of(Cell tile, int side) const;

  Terrain ground(Cell tile) const { return at(tile).ground; }
  bool is_open(Cell tile, Direction way) const { return (at(tile).open >> index_of(way) & 1) != 0; }
  /// No wall touches the north-west corner of this cell.
  bool is_open_corner(Cell tile) const {
    constexpr int east_and_south = 0b0110;
    constexpr int north_and_west = 0b1001;
    return (at(tile).open & north_and_west) == north_and_west &&
           (at(tile - Cell{1, 1}).open & east_and_south) == east_and_south;
  }
  /// The height that the level sets, or 0.
  float set_ceiling(Cell tile) const { return static_cast<float>(at(tile).ceiling) / 10; }
  /// It is in a puzzle room, where nothing may stand in the way of the eye.
  bool is_kept_clear(Cell tile) const { return at(tile).is_kept_clear; }
  WallUse wall_use(Cell tile, Direction way) const {
    return static_cast<WallUse>(at(tile).wall_uses >> 2 * index_of(way) & 3);
  }
  const std::vector<PlacedFocus>& focal_points() const { return focal_points_; }

  /// Bits that depend only on the place in the level, its depth and the purpose.
  std::uint64_t bits_at(Cell tile, int purpose) const;
  /// The same, from 0 to 1.
  float chance_at(Cell tile, int purpose) const {
    return static_cast<float>(bits_at(tile, purpose) >> 48) / 65535;
  }

  bool operator==(const Survey& other) const;

 private:
  struct Square {
    Terrain ground = Terrain::rock;
    std::uint8_t open = 0;
    std::uint8_t ceiling = 0;
    std::uint8_t wall_uses = 0;
    bool is_kept_clear = false;
  };

  static std::size_t index(Cell tile) { return (tile.y + margin) * area.width + tile.x + margin; }
  Square at(Cell tile) const { return area.contains(tile) ? squares_[index(tile)] : Square{}; }
  void read_shape(const Level& level);
  void read_things(const Looks& looks, const Level& level);
  void read_puzzle(const Puzzle& puzzle);
  void use_wall(Cell tile, Direction side, WallUse use);
  template <class Visit>
  void for_each_tile(Cell cell, Visit visit) const;

  Cell origin_;
  Cell size_;
  bool wraps_ = false;
  int depth_ = 0;
  std::vector<Square> squares_;
  std::vector<PlacedFocus> focal_points_;
};

/// The cells round a corner that are joined by open edges.
struct Sector {
  std::array<Cell, 4> cells{};
  int size = 0;
  /// The walls at its two ends. With none, it is open all the way round.
  std::array<EdgeId, 2> walls{};
  bool has_walls = false;
};

/// `corner` is one of `raycaster::corners`. What lies behind its walls has no effect.
Sector sector_at(const Survey& survey, Cell tile, Cell corner);

/// The corner at the right-hand end of a side, as seen from inside the cell.
constexpr Cell right_corner(Direction side) {
  constexpr std::array<Cell, 4> ends{{{1, 0}, {1, 1}, {0, 1}, {0, 0}}};
  return ends[index_of(side)];
}
constexpr Cell left_corner(Direction side) { return right_corner(left_of(side)); }
/// Its index in `raycaster::corners`.
constexpr int corner_index(Cell corner) { return corner.x + 2 * corner.y; }

}  // namespace delvewick::view
