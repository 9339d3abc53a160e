#include "engine/generator/composition/hollow.h"

#include <algorithm>
#include <cstdlib>

namespace delvewick::generator {

Hollow::Hollow(Draft& draft, int site, Dressing fill)
    : draft_{draft}, site_{site}, fill_{fill}, number_{static_cast<std::int16_t>(++draft.hollows)} {}

bool Hollow::can_take(Cell cell) const {
  if (!draft_.cell_infos.contains(cell)) return false;
  const CellInfo& info = draft_[cell];
  if (info.ground != Ground::rock || info.must_stay_rock || info.hollow != 0) return false;
  // At the border of the grid, a cell stands in for the neighbour that it lacks.
  const Area near = draft_.around(cell, 1);
  const int east = near.x + near.width - 1;
  const int south = near.y + near.height - 1;
  // Counting is quicker than a branch for each neighbour.
  int clashes = 0;
  for (const int y : {near.y, cell.y, south}) {
    for (const int x : {near.x, cell.x, east}) {
      const int hollow = draft_[{x, y}].hollow;
      clashes += static_cast<int>(hollow != 0) & static_cast<int>(hollow != number_);
    }
  }
  for (const Cell beside :
       {Cell{cell.x, near.y}, Cell{east, cell.y}, Cell{cell.x, south}, Cell{near.x, cell.y}}) {
    const CellInfo& other = draft_[beside];
    clashes += static_cast<int>(other.ground != Ground::rock) & static_cast<int>(other.site != no_site) &
               static_cast<int>(other.site != site_);
  }
  return clashes == 0;
}

bool Hollow::can_take(const Area& area) const {
  for (const Cell cell : area) {
    if (!can_take(cell)) return false;
  }
  return true;
}

bool Hollow::take(Cell cell, Dressing dressing) {
  if (!can_take(cell)) return false;
  dress(cell, dressing);
  return true;
}

bool Hollow::take(std::initializer_list<Area> areas) {
  if (!std::ranges::all_of(areas, [&](const Area& area) { return can_take(area); })) return false;
  for (const Area& area : areas) {
    for (const Cell cell : area) dress(cell, fill_);
  }
  return true;
}

void Hollow::grow(int count, const Area& limits, Random& random) {
  for (int tries = 4 * count; tries > 0 && count > 0 && !cells_.empty(); --tries) {
    const Cell from = random.pick(cells_);
    const Direction side = random.pick(directions);
    const Cell cell = from + side;
    if (!limits.contains(cell) || !take(cell)) continue;
    // Two cells abreast make a cove. One alone would be a crack.
    const Direction aside = has(from + left_of(side)) ? left_of(side) : right_of(side);
    count -= limits.contains(cell + aside) && take(cell + aside) ? 2 : 1;
  }
}

bool Hollow::is_free(Cell cell) const {
  return has(cell) && !draft_[cell].taken && draft_.level.dressing[cell] != Dressing::pillar;
}

void Hollow::dress(Cell cell, Dressing dressing) {
  if (cells_.empty()) cells_.reserve(32);
  cells_.push_back(cell);
  draft_[cell].hollow = number_;
  set_dressing(draft_.level, cell, dressing);
  keep_walls_bare(draft_, cell);
}

bool is_in_view(const Draft& draft, Cell from, Cell to) {
  const Level& level = draft.level;
  const Cell span{std::abs(to.x - from.x), std::abs(to.y - from.y)};
  const Direction across = to.x > from.x ? Direction::east : Direction::west;
  const Direction along = to.y > from.y ? Direction::south : Direction::north;
  const auto is_clear = [&](Cell cell, Direction side) {
    const Cell next = cell + side;
    if (draft.is_floor(cell) && draft.is_floor(next)) return is<Opening>(level.maze.edge({cell, side}));
    return is_open_air(level, next) && dressing_at(level, next) != Dressing::pillar;
  };
  Cell cell = from;
  for (Cell done; cell != to;) {
    // Which border the line crosses first. If it meets a corner, both ways round must be clear.
    const int order = (2 * done.x + 1) * span.y - (2 * done.y + 1) * span.x;
    if (order == 0 && !(is_clear(cell, across) && is_clear(cell + across, along))) return false;
    const Direction side = order < 0 ? across : along;
    if (!is_clear(cell, side)) return false;
    cell = cell + side;
    ++(order < 0 ? done.x : done.y);
  }
  return true;
}

}  // namespace delvewick::generator
