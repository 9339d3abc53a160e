#pragma once

#include <vector>

#include "engine/core/result.h"
#include "engine/dungeon/floor_links.h"
#include "game/designer/adventure/adventure.h"
#include "game/designer/editing/level_diff.h"

// Edits of where stairs, pits and teleporters lead. None needs a window.
namespace delvewick::designer {

/// The stairs, pit or teleporter on the cell. Null if it has none.
const Feature* linkable_at(const Level& level, Cell cell);

/// Where it has been made to lead, which for a teleporter may be a cell of its own level.
std::optional<FloorLink> chosen_end_of(const Feature& feature, int depth);

/// Refuses a cell that a party cannot land on.
Result<> check_landing(const Level& level, Cell cell);

/// Makes the thing on the cell lead there. Without a link, stairs and pits lead to the next floor.
void aim_link(Level& level, Cell cell, const std::optional<FloorLink>& link);

/// Whether something on the landing leads back to `source`, which is on that depth.
bool has_way_back(const Level& target, Cell landing, const Feature& source, int depth);
/// Puts the opposite stairs, or a teleporter of the same colour, on the landing.
Result<> add_way_back(Level& target, Cell landing, const Feature& source, int depth);

/// A cell that a link leads to.
struct Landing {
  Cell cell;
  int from_depth = 0;
  Feature source;
};

/// "the pit at 4,7 on floor 2".
std::string source_name(const Feature& source, int depth);

/// With no adventure, only the level's own links count.
std::vector<Landing> landings_on(const Level& level, const Adventure* adventure);

/// The landings that an edit of their floor has filled in, cropped off or otherwise spoilt.
std::vector<LevelChange> spoilt_landings(const Level& before, const Level& after, const Adventure* adventure);

/// Stairs or a teleporter that have been moved take along the other floors' links that landed on them.
/// `committed` is the adventure before the edit of `floor`.
[[nodiscard]] Adventure with_landings_followed(Adventure adventure, const Adventure& committed,
                                               std::size_t floor);

}  // namespace delvewick::designer
