#pragma once

#include "game/bots/pathfinder.h"
#include "game/rules/model/situation.h"

// The next command on the way to somewhere, exploring if the way is not known.
namespace delvewick::sim {

std::optional<game::Command> go_up(const game::State& state, Pathfinder& pathfinder, const CellTest& avoided);

/// To the next depth or, on the goal's, to the goal.
std::optional<game::Command> go_on(game::Situation situation, Pathfinder& pathfinder,
                                   const CellTest& avoided);

/// By this level's waystone if it has woken, and otherwise upwards.
std::optional<game::Command> go_home(const game::State& state, Pathfinder& pathfinder,
                                     const CellTest& avoided);

/// The deepest way in from town that is no deeper than `depth`.
int gateway_for(const game::State& state, int depth);

}  // namespace delvewick::sim
