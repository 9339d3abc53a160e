#pragma once

#include <string_view>

#include "engine/dungeon/level.h"

// The cells of a level that have another district than the level's own.
namespace delvewick {

/// Besides the level's own. The view holds the textures of them all, about 100 MB each.
inline constexpr int most_painted_districts = 3;

/// The id of the cell's district, or empty if it has the level's own.
inline std::string_view painted_district_at(const Level& level, Cell cell) {
  const int number = level.district_map.value_or(cell, 0);
  return number == 0 ? std::string_view{} : level.painted_districts[number - 1];
}

/// An empty id gives the cell the level's own district. It does nothing to rock, and does not count the
/// districts: see `tidy_districts`.
void paint_district(Level& level, Cell cell, std::string_view id);

/// Takes the paint off rock, forgets the districts that no cell has, and sorts the rest, so that levels that
/// mean the same are equal. Returns whether they are within the limit.
bool tidy_districts(Level& level);

}  // namespace delvewick
