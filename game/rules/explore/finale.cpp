#include "game/rules/explore/finale.h"

#include <algorithm>

#include "engine/dungeon/passage.h"
#include "engine/dungeon/shortcut.h"
#include "game/rules/explore/field_powers.h"
#include "game/rules/explore/stalking.h"
#include "game/rules/explore/traps.h"
#include "game/rules/queries/pursuit.h"

namespace delvewick::game {
namespace {

/// A fight or a camp never brings it nearer than this.
constexpr int closest_gain = 3;
constexpr int too_near_to_camp = 4;
constexpr int steps_between_props = 3;

void learn_step(LevelState& here, EdgeId step) {
  Maze& maze = here.level.maze;
  Knowledge& known = here.knowledge;
  const Cell next = maze.beyond(step);
  const Cell end = landing(here.level, next, here.progress);
  for (const Cell cell : {next, end}) {
    known.explored[cell] = true;
    if (here.level.features.find<Trap>(cell) != nullptr) known.known_traps.insert(cell);
  }
  if (end != next) known.used_teleporters.insert(next);
  if (is<Opening>(maze.edge(step))) return;
  known.last_seen_open.erase(maze.canonical(step));
  // An open door costs no turn. A lock that is tried from its free side opens, so the party need not know of
  // it.
  if (door_in_state<Closed>(maze.edge(step)) != nullptr && !one_way_of(maze.edge(step))) {
    maze.set_edge(step, Door{Open{}});
  } else if (door_in_state<Locked>(maze.edge(step)) != nullptr) {
    known.tried_edges.erase(maze.canonical(step));
  } else {
    known.tried_edges.insert(maze.canonical(step));
  }
}

void strew_props(Level& level, const std::vector<EdgeId>& way, const std::vector<std::string>& props) {
  if (props.empty()) return;
  for (std::size_t index = 1; index < way.size(); index += steps_between_props) {
    const Cell cell = way[index].cell;
    if (!level.features.at(cell).empty() || std::ranges::count(level.props, cell, &Prop::cell) > 0) continue;
    for (const int quarters : {1, 3}) {
      const EdgeId wall{cell, turned(way[index].side, index % 2 == 0 ? quarters : 4 - quarters)};
      if (is_open_air(level, level.maze.beyond(wall)) || !level.triggers.at(cell, wall.side).empty())
        continue;
      level.props.push_back({cell, props[index / steps_between_props % props.size()], wall.side});
      break;
    }
  }
}

void change_level(Play& play) {
  LevelState& here = play.here();
  if (has_shortcut(here.level)) here.progress.switches.insert({std::string{shortcut_switch}});
  for (MonsterGroup& group : here.level.monsters) {
    if (group.den && !group.den->snared) withdraw_stalker(play, group);
  }
  const std::vector<EdgeId> way = way_out(here, play.state.cell);
  for (const EdgeId step : way) learn_step(here, step);
  if (std::exchange(here.is_changed, true)) return;
  strew_props(here.level, way, play.content.outline.finale->props);
  play.emit(FloorChanged{play.state.depth});
}

void tell_of_pursuer(Play& play, PursuerAct act) {
  play.emit(PursuerActed{play.content.outline.finale->pursuer, act});
}

// Returns the turns that are left once it has done waiting.
int wait_out(Play& play, int turns) {
  Pursuit& pursuit = *play.state.pursuit;
  const int waited = std::min(pursuit.wait, turns);
  pursuit.wait -= waited;
  // It does not come in under the party's feet.
  if (pursuit.wait == 0 && !pursuit.has_come && pursuit.cell != play.state.cell) {
    pursuit.has_come = true;
    tell_of_pursuer(play, PursuerAct::comes);
    return std::max(0, turns - waited - 1);
  }
  return turns - waited;
}

void walk_pursuer(State& state, const std::vector<Cell>& way, int steps) {
  if (steps > 0) state.pursuit->cell = way[steps - 1];
}

void catch_party(Play& play) {
  const Finale& finale = *play.content.outline.finale;
  // It passes over, and has to turn round before it can come again.
  *play.state.pursuit = {play.state.cell, finale.head_start};
  tell_of_pursuer(play, PursuerAct::catches);
  use_power_on_party(play, finale.pursuer.name, play.content.traps[finale.pursuer].power);
}

}  // namespace

void start_pursuit(Play& play) {
  State& state = play.state;
  const std::optional<Finale>& finale = play.content.outline.finale;
  state.pursuit.reset();
  if (!finale) return;
  if (state.party.has_goal) change_level(play);
  const int wait = state.party.has_goal ? finale->head_start : play.tuning.pursuit_turns;
  if (wait > 0 && play.tuning.monsters_come) state.pursuit = Pursuit{state.cell, wait};
}

void step_under_roof(Play& play) {
  if (is_roof_falling(play, play.state.cell))
    spring_trap(play, play.content.outline.finale.value().falls.value(), std::nullopt);
}

void move_pursuer(Play& play) {
  if (!play.state.pursuit || !play.is_roaming()) return;
  if (pursuer_cell(play.state) == play.state.cell) {
    catch_party(play);
    return;
  }
  if (wait_out(play, 1) == 0) return;
  const std::vector<Cell> way = pursuers_way(play.state);
  if (way.size() == 1) {
    catch_party(play);
  } else if (!way.empty()) {
    const bool was_in_reach = is_in_pursuers_reach(play.state, play.state.cell);
    walk_pursuer(play.state, way, 1);
    if (!was_in_reach && way.size() == 2) tell_of_pursuer(play, PursuerAct::nears);
  }
}

void let_pursuer_gain(Play& play, int turns) {
  if (!play.state.pursuit) return;
  const int left = wait_out(play, turns);
  const std::vector<Cell> way = pursuers_way(play.state);
  const int steps = std::min(left, static_cast<int>(way.size()) - closest_gain);
  walk_pursuer(play.state, way, steps);
  if (steps > 0) tell_of_pursuer(play, PursuerAct::gains);
}

bool is_pursuer_near(const State& state) {
  const std::vector<Cell> way = pursuers_way(state);
  return !way.empty() && std::ssize(way) <= too_near_to_camp;
}

}  // namespace delvewick::game
