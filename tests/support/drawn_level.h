#pragma once

#include <initializer_list>
#include <ostream>
#include <string_view>

#include "engine/dungeon/level.h"

namespace delvewick {

/// A level drawn as text, with cell x,y at column 2x+1 of row 2y+1 and its edges around it.
///
/// Cells: `.` floor, ` ` rock, `@` party, `E` entrance, `<` `>` stairs, `&` Amulet, `^` dart trap,
///        `k` the key "iron", `s` the switch "lever", `d` darkness;
///        dressed cells: `w` water, `l` lava, `c` chasm, `p` pillar, `D` dais.
/// Edges: `-` `|` wall, ` ` opening, `+` closed, `'` open, `#` secret, `L` locked by "iron",
///        `b` broken, `a` archway, `"` gate raised by "lever".
struct DrawnLevel {
  DrawnLevel(std::initializer_list<std::string_view> rows);

  Level level;
  /// Where `@` stands; without one, the level's arrival.
  Cell party;
};

inline void PrintTo(Cell cell, std::ostream* out) { *out << cell.x << ',' << cell.y; }
inline void PrintTo(Direction way, std::ostream* out) { *out << name_of(way); }

}  // namespace delvewick
