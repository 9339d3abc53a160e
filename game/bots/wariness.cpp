#include "game/bots/wariness.h"

#include <algorithm>

#include "engine/dungeon/sight.h"
#include "engine/dungeon/telltales.h"
#include "game/rules/queries/pursuit.h"

namespace delvewick::sim {

game::Command look_before_stepping(game::Situation situation, const game::Command& wanted, bool reads_signs) {
  const auto* step = wanted.find<game::Step>();
  if (step == nullptr) return wanted;
  const game::State& state = situation.state;
  const game::LevelState& here = state.here();
  const EdgeId ahead{state.cell, step->way};
  if (!lets_sight_through(here.level.maze.edge(ahead)) || is_in_pursuers_reach(state, state.cell))
    return wanted;
  const Cell next = here.level.maze.beyond(ahead);
  const bool looks_wrong = game::is_roof_falling(situation, next) ||
                           (reads_signs && trap_telltale(here.level, next, here.progress, here.knowledge));
  return looks_wrong ? game::Search{} : wanted;
}

bool stands_at_door_telltale(const game::State& state) {
  return std::ranges::any_of(
      directions, [&](Direction side) { return has_door_telltale(state.here().level, {state.cell, side}); });
}

}  // namespace delvewick::sim
