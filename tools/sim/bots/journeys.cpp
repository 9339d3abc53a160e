#include "tools/sim/bots/journeys.h"

namespace delvewick::sim {
namespace {

template <class... Kinds>
std::optional<game::Command> do_at_feature(const game::State& state, Navigator& navigator,
                                           const CellTest& shunned, const game::Command& command) {
  const game::LevelState& here = state.here();
  const auto is_there = [&](Cell cell) { return has_seen<Kinds...>(here, cell); };
  if (is_there(state.cell)) return command;
  return navigator.seek(state, is_there, shunned);
}

}  // namespace

std::optional<game::Command> go_up(const game::State& state, Navigator& navigator, const CellTest& shunned) {
  return do_at_feature<StairsUp, Entrance>(state, navigator, shunned, game::Ascend{});
}

std::optional<game::Command> go_on(game::Situation now, Navigator& navigator, const CellTest& shunned) {
  if (now.state.depth == now.content.tuning.amulet_depth) {
    return do_at_feature<Amulet>(now.state, navigator, shunned, game::PickUp{});
  }
  return do_at_feature<StairsDown>(now.state, navigator, shunned, game::Descend{});
}

std::optional<game::Command> go_home(const game::State& state, Navigator& navigator,
                                     const CellTest& shunned) {
  if (!state.waystones.contains(state.depth)) return go_up(state, navigator, shunned);
  return do_at_feature<Waystone>(state, navigator, shunned, game::Use{});
}

int gateway_for(const game::State& state, int depth) {
  const auto deeper = state.waystones.upper_bound(depth);
  return deeper == state.waystones.begin() ? 1 : std::prev(deeper)->first;
}

}  // namespace delvewick::sim
