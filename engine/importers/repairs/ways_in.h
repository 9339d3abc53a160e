#pragma once

#include "engine/importers/repairs/level_editor.h"

// The repairs that let a party get from its arrival to everything else.
namespace delvewick::importers {

/// The farthest empty cell, or failing that the farthest that can be stood on. Never the arrival.
std::optional<Cell> far_free_cell(const Level& level);

/// Joins every floor cell to the rest, with secret doors found.
void open_all_floor(LevelEditor& editor);
void supply_missing_openers(LevelEditor& editor);
/// Puts down stairs far from the arrival, if the level has neither those nor the goal.
void add_down_stairs(LevelEditor& editor);
/// Clears a way to the down stairs and the goal that needs no secret door.
void open_way_to_goals(LevelEditor& editor);

}  // namespace delvewick::importers
