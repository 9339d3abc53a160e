#pragma once

#include "tests/support/drawn_level.h"

namespace delvewick {

/// A level with one puzzle, whose plan is laid out as a DrawnLevel's is. The room's corner is at 3,0, and a
/// corridor leads to `@` from the up stairs in the west. The party stands just outside. A chest lies on the
/// goal.
///
/// Cells: `@` entrance, `$` goal, `.` floor or rough ground, `~` ice, `M` sentinel, `!` bell, `/` `\`
/// mirrors,
///        `A`-`F` the lever, plate or statue of that sign, which starts on if it is small.
/// Inner edges: `-` `|` railing, `a`-`f` a gate that opens while its sign is on, or off if it is a capital.
/// Outer edges: `*` lamp, `A`-`F` receiver.
DrawnLevel drawn_puzzle(PuzzleFamily family, std::initializer_list<std::string_view> rows);

// A small room of each kind.
DrawnLevel lever_room();
DrawnLevel weight_room();
DrawnLevel mirror_room();
DrawnLevel ice_room();
DrawnLevel sentinel_room();
/// The order is Leaf, Sun, Moon.
DrawnLevel order_room();
/// Only Leaf is honest.
DrawnLevel liar_room();
std::vector<DrawnLevel> puzzle_rooms();

}  // namespace delvewick
