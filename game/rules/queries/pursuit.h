#pragma once

#include <optional>
#include <vector>

#include "game/rules/model/situation.h"

// The finale, and what follows the party in it.
namespace delvewick::game {

/// Whether the party carries the goal in a campaign that has a finale.
bool is_finale(Situation situation);

/// The colour that the finale has turned the light, while it lasts.
std::optional<Color> finale_light(Situation situation);

/// The pursuer's cell, once it has come onto the party's level. The party can hear it from anywhere.
std::optional<Cell> pursuer_cell(const State& state);

/// The cells that the pursuer would walk through to reach the party, ending with the party's own. Empty if it
/// has not come, or has no way.
std::vector<Cell> pursuers_way(const State& state);

/// Whether the pursuer is on that cell or one open step from it.
bool is_in_pursuers_reach(const State& state, Cell cell);

/// Whether the finale is bringing the cell's roof down this turn. It never does so two turns running, and
/// only a step into the cell is hit. The party sees it wherever it sees the cell.
bool is_roof_falling(Situation situation, Cell cell);

/// The shortest walk from the party to the way up that needs no secret door, lever or plate. Empty if there
/// is none.
std::vector<EdgeId> way_out(const LevelState& here, Cell from);

}  // namespace delvewick::game
