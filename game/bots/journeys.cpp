#include "game/bots/journeys.h"

namespace delvewick::sim {
namespace {

template <class... Kinds>
std::optional<game::Command> do_at_feature(const game::State& state, Pathfinder& pathfinder,
                                           const CellTest& avoided, const game::Command& command) {
  const game::LevelState& here = state.here();
  const auto is_there = [&](Cell cell) { return has_seen<Kinds...>(here, cell); };
  if (is_there(state.cell)) return command;
  return pathfinder.seek(state, is_there, avoided);
}

}  // namespace

std::optional<game::Command> go_up(const game::State& state, Pathfinder& pathfinder,
                                   const CellTest& avoided) {
  return do_at_feature<StairsUp, Entrance>(state, pathfinder, avoided, game::Ascend{});
}

std::optional<game::Command> go_on(game::Situation situation, Pathfinder& pathfinder,
                                   const CellTest& avoided) {
  if (situation.state.depth == situation.content.outline.goal_depth) {
    return do_at_feature<GoalItem>(situation.state, pathfinder, avoided, game::PickUp{});
  }
  return do_at_feature<StairsDown>(situation.state, pathfinder, avoided, game::Descend{});
}

std::optional<game::Command> go_home(const game::State& state, Pathfinder& pathfinder,
                                     const CellTest& avoided) {
  if (!state.waystones.contains(state.depth)) return go_up(state, pathfinder, avoided);
  return do_at_feature<Waystone>(state, pathfinder, avoided, use_without_lever(state));
}

int gateway_for(const game::State& state, int depth) {
  const auto deeper = state.waystones.upper_bound(depth);
  return deeper == state.waystones.begin() ? 1 : std::prev(deeper)->first;
}

}  // namespace delvewick::sim
