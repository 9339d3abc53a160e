#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/passage.h"
#include "game/rules/explore/doors.h"
#include "game/rules/explore/encounters.h"
#include "game/rules/explore/finale.h"
#include "game/rules/explore/handlers.h"
#include "game/rules/explore/landing.h"
#include "game/rules/explore/mechanisms.h"
#include "game/rules/explore/pickups.h"
#include "game/rules/explore/puzzles.h"
#include "game/rules/explore/searching.h"
#include "game/rules/explore/traps.h"
#include "game/rules/explore/travel.h"
#include "game/rules/explore/turns.h"
#include "game/rules/knowledge/memory.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::game {
namespace {

constexpr int longest_note = 120;

Refusal refusal_to_enter(Dressing dressing) {
  constexpr std::array<Refusal, count_of<Dressing>> refusals{
      Refusal::blocked, Refusal::deep_water, Refusal::lava, Refusal::chasm, Refusal::pillar, Refusal::dais};
  return refusals[index_of(dressing)];
}

/// Returns whether it carried the party off.
bool ride_teleporter(Play& play) {
  LevelState& here = play.here();
  const Cell from = play.state.cell;
  const Cell to = landing(here.level, from, here.progress);
  const auto* teleporter = here.level.features.find<Teleporter>(from);
  if (teleporter && !is_awake(*teleporter, here.progress)) play.notice(NoticeKind::teleporter_asleep);
  if (to == from) return false;
  work_mechanisms(play, Touch::stepping_into(from));
  here.knowledge.explored[from] = true;
  here.knowledge.used_teleporters.insert(from);
  play.state.cell = to;
  play.emit(Teleported{from, to});
  clear_landing(play);
  return true;
}

/// Returns whether an open pit or a teleporter with a link took the party away.
bool leave_by_link(Play& play) {
  LevelState& here = play.here();
  const Cell from = play.state.cell;
  const Feature* carrier = carrier_at(here.level, from, here.progress);
  if (carrier == nullptr || link_of(carrier->kind) == nullptr) return false;
  const FloorLink link = *link_of(carrier->kind);
  const bool is_pit = is<Trap>(carrier->kind);
  work_mechanisms(play, Touch::stepping_into(from));
  here.knowledge.explored[from] = true;
  ++play.state.run_stats.turns;
  if (!play.is_roaming()) return true;
  if (is_pit) {
    drop_down_pit(play, link);
  } else {
    here.knowledge.used_teleporters.insert(from);
    follow_link(play, link, TravelMethod::teleporter);
  }
  return true;
}

void apply_floor_effects(Play& play, Cell from) {
  State& state = play.state;
  const Features& features = play.level().features;
  if (features.find<Darkness>(state.cell) && !features.find<Darkness>(from))
    play.notice(NoticeKind::darkness);
  if (features.find<Spinner>(state.cell)) {
    state.facing = turned(state.facing, state.streams.world.between(1, 3));
    play.emit(Spun{state.facing});
  }
}

bool triggers_wanderers(Play& play) {
  State& state = play.state;
  const int zone = play.level().zones.value_or(state.cell, 0);
  if (zone == 0 || puzzle_visit(state) || state.calm_turns > 0 || is_blessed(play, Blessing::stealth))
    return false;
  state.danger += zone;
  const int meter = danger_percent(play);
  return meter == 100 || (meter >= 50 && state.streams.world.chance((meter - 45) / 10));
}

void enter_cell(Play& play, EdgeId step) {
  State& state = play.state;
  abandon_puzzle(play);
  state.cell = play.level().maze.beyond(step);
  play.emit(Stepped{step.cell, state.cell, step.side});
  after_crossing_edge(play, step);
  if (leave_by_link(play)) return;
  const bool is_teleported = ride_teleporter(play);
  arrive_in_puzzle(play);
  // Update the map first, because a trap may move or kill the party before the turn ends.
  play.here().knowledge.explored[state.cell] = true;
  visit_current_cell(play, is_teleported ? Touch::Kind::arrive : Touch::Kind::step_in);
  apply_floor_effects(play, step.cell);
  if (play.is_roaming() && !is_teleported) step_under_roof(play);
  if (play.is_roaming()) step_on_hazard(play);
  if (play.is_roaming()) step_on_trap(play, is_teleported);
  if (play.is_roaming()) notice_in_passing(play);

  const int fights = state.run_stats.fights;
  pass_turn(play);
  if (play.is_roaming() && state.run_stats.fights == fights && triggers_wanderers(play))
    start_wandering_fight(play, Encounter::wanderers);
}

// A puzzle rules every step in it but the one out by its door.
std::optional<PuzzleVisit> visit_that_rules(const State& state, Direction way) {
  std::optional<PuzzleVisit> visit = puzzle_visit(state);
  return visit && visit->puzzle.entrance != EdgeId{state.cell, way} ? visit : std::nullopt;
}

}  // namespace

MaybeRefusal check(Situation situation, const Step& command) {
  const LevelState& here = situation.state.here();
  if (const auto visit = visit_that_rules(situation.state, command.way))
    return why_no_puzzle_step(*visit, command.way);
  const Passage way = passage(here.level.maze, {situation.state.cell, command.way}, here.progress);
  if (way == Passage::solid || way == Passage::hidden)
    return refusal_to_enter(
        dressing_at(here.level, here.level.maze.beyond({situation.state.cell, command.way})));
  return way == Passage::barred ? Refusal::gate_down : MaybeRefusal{};
}

void perform(Play& play, const Step& command) {
  const LevelState& here = play.here();
  const EdgeId step{play.state.cell, command.way};
  if (const auto visit = visit_that_rules(play.state, command.way)) {
    step_in_puzzle(play, *visit, command.way);
  } else if (passage(here.level.maze, step, here.progress) != Passage::clear) {
    // Bumping a shut door tries it, so exploring needs only the movement keys.
    try_door(play, step);
    pass_turn(play);
  } else if (const auto group = group_at(here.level, here.level.maze.beyond(step))) {
    attack_group(play, *group, command.way);
  } else {
    enter_cell(play, step);
  }
}

void perform(Play& play, const Face& command) {
  play.state.facing = command.way;
  play.emit(Turned{command.way});
  look_around(play);
}

MaybeRefusal check(Situation situation, const WriteNote& command) {
  if (!situation.state.here().level.maze.area().contains(command.cell)) return Refusal::no_such_cell;
  const std::optional<int> length = printable_length(command.text);
  return length && *length <= longest_note ? MaybeRefusal{} : Refusal::note_too_long;
}

void perform(Play& play, const WriteNote& command) {
  std::map<Cell, std::string>& notes = play.here().knowledge.notes;
  if (command.text.empty()) {
    notes.erase(command.cell);
  } else {
    notes[command.cell] = command.text;
  }
}

}  // namespace delvewick::game
