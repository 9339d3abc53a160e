#pragma once

#include <initializer_list>
#include <vector>

#include "engine/generator/draft/draft.h"

namespace delvewick::generator {

/// The dressed cells of one room, or of one stretch of corridor. All dressing goes through it, so that none
/// takes rock that must stay, opens another room, or runs into another hollow.
class Hollow {
 public:
  /// `site` is `no_site` for a corridor's.
  Hollow(Draft& draft, int site, Dressing fill);

  bool can_take(Cell cell) const;
  bool can_take(const Area& area) const;

  // These return false, and do nothing, if they cannot take it all.
  bool take(Cell cell, Dressing dressing);
  bool take(Cell cell) { return take(cell, fill_); }
  bool take(std::initializer_list<Area> areas);

  /// Adds up to `count` cells at random beside those that it has, all of them within `limits`.
  void grow(int count, const Area& limits, Random& random);

  bool has(Cell cell) const { return draft_.cell_infos.contains(cell) && draft_[cell].hollow == number_; }
  /// It has the cell, and no pillar or prop stands there.
  bool is_free(Cell cell) const;
  const std::vector<Cell>& cells() const { return cells_; }
  Dressing fill() const { return fill_; }

 private:
  void dress(Cell cell, Dressing dressing);

  Draft& draft_;
  int site_;
  Dressing fill_;
  std::int16_t number_;
  std::vector<Cell> cells_;
};

/// Whether the line between the cells' centres meets no rock, pillar, wall or door.
bool is_in_view(const Draft& draft, Cell from, Cell to);

}  // namespace delvewick::generator
