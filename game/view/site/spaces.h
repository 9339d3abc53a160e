#pragma once

#include <span>
#include <vector>

#include "engine/looks/district_look.h"
#include "game/view/site/survey.h"

namespace delvewick::view {

/// It belongs to a square of four cells with no wall inside.
bool is_wide(const Survey& survey, Cell tile);

/// Finds the open spaces that touch the grid, and makes halls of them.
class SpaceFinder {
 public:
  SpaceFinder();

  /// Replaces `halls`.
  void find(const Survey& survey, const DistrictLook& look, std::vector<HallGeometry>& halls);
  /// An index into the halls, or -1. It is known beyond the grid too, for the halls that touch it.
  int hall_at(Cell tile) const { return Survey::area.contains(tile) ? std::max(owner(tile), -1) : -1; }

 private:
  static constexpr Cell shift{Survey::margin, Survey::margin};
  /// Owners that are no hall.
  static constexpr int unvisited = -1;
  static constexpr int pending = -2;
  static constexpr int too_narrow = -3;

  int owner(Cell tile) const { return owners_[tile + shift]; }
  /// Fills `cells_` and `box_`. It gives up, and returns false, if the space is too large for a hall.
  bool flood(const Survey& survey, Cell seed, Area limit);
  Area largest_pending_rectangle(const Survey& survey) const;
  void divide(const Survey& survey, const DistrictLook& look, std::vector<HallGeometry>& halls);

  Grid<int> owners_{Survey::area.width, Survey::area.height};
  /// The number of the last flood to reach each cell.
  Grid<int> floods_{Survey::area.width, Survey::area.height};
  int flood_count_ = 0;
  std::vector<Cell> cells_;
  std::vector<Cell> part_;
  Area box_;
};

}  // namespace delvewick::view
