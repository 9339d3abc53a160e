#include "game/rules/explore/puzzles.h"

#include <algorithm>
#include <array>

#include <cstdlib>
#include "game/rules/explore/encounters.h"
#include "game/rules/explore/handlers.h"
#include "game/rules/explore/landing.h"
#include "game/rules/explore/pickups.h"
#include "game/rules/explore/turns.h"
#include "game/rules/knowledge/memory.h"
#include "game/rules/model/puzzle_changes.h"
#include "game/rules/powers/health.h"
#include "game/rules/queries/heroes.h"

namespace delvewick::game {
namespace {

/// Of each hero's greatest hit points. It is what keeps clues from being guessed.
constexpr int wrong_answer_percent = 25;

void tell_of_puzzle(Play& play, PuzzleChange change, int sign = 0, EdgeId place = {}) {
  play.emit(PuzzleChanged{change, sign, place});
}

void tell_of_part(Play& play, const PuzzleVisit& before, const PuzzlePart& part) {
  const bool was_on = part.has_sign() && is_on(before.puzzle, part, before.state.setting);
  const auto tell = [&](PuzzleChange change) { tell_of_puzzle(play, change, part.sign, {part.cell}); };
  switch (part.kind) {
    case PuzzlePartKind::lever:
      tell(PuzzleChange::lever_pulled);
      break;
    case PuzzlePartKind::plate:
      tell(was_on ? PuzzleChange::stone_lifted : PuzzleChange::stone_placed);
      break;
    case PuzzlePartKind::mirror:
      tell(PuzzleChange::mirror_turned);
      break;
    case PuzzlePartKind::statue:
      tell(was_on ? PuzzleChange::unmarked : PuzzleChange::marked_honest);
      break;
    case PuzzlePartKind::tablet:
      tell(PuzzleChange::answer_cleared);
      break;
    case PuzzlePartKind::bell:
      break;
  }
}

// One event for each sign whose gates have moved.
void tell_of_gates(Play& play, const PuzzleVisit& before, PuzzleSetting after) {
  std::array<std::optional<PuzzleChanged>, puzzle_signs> moved;
  for (const PuzzleGate& gate : before.puzzle.gates) {
    const bool is_up = is_open(before.puzzle, gate, after);
    if (is_up == is_open(before.puzzle, gate, before.state.setting)) continue;
    const PuzzleChange change = is_up ? PuzzleChange::gates_opened : PuzzleChange::gates_shut;
    std::optional<PuzzleChanged>& event = moved.at(gate.sign);
    event = {event && event->change != change ? PuzzleChange::gates_swapped : change, gate.sign, gate.edge};
  }
  for (const std::optional<PuzzleChanged>& event : moved) {
    if (event) play.emit(*event);
  }
}

void put_at_entrance(Play& play, const Puzzle& puzzle) {
  play.state.cell = puzzle.entrance.cell;
  play.state.facing = opposite(puzzle.entrance.side);
}

void punish_wrong_answer(Play& play) {
  for (int hero = 0; hero < play.party_size(); ++hero) {
    if (is_standing(play.hero(hero).statuses))
      pay_hit_points(play, hero, percent_of(play.hero(hero).max_hit_points, wrong_answer_percent));
  }
  // Last, or the wounds would push it out of the log.
  tell_of_puzzle(play, PuzzleChange::wrong_answer);
}

// An answer is given away from the goal, and the party should see its gate rise.
void turn_to_goal(Play& play, const Puzzle& puzzle) {
  const Cell gap = puzzle.goal - play.state.cell;
  if (gap == Cell{}) return;
  const Direction across = gap.x > 0 ? Direction::east : Direction::west;
  const Direction along = gap.y > 0 ? Direction::south : Direction::north;
  play.state.facing = std::abs(gap.x) >= std::abs(gap.y) ? across : along;
  play.emit(Turned{play.state.facing});
  if (!play.level().features.at(puzzle.goal).empty()) tell_of_puzzle(play, PuzzleChange::prize_waits);
}

void apply_puzzle_outcome(Play& play, const PuzzleVisit& before, const PuzzleOutcome& outcome) {
  const Puzzle& puzzle = before.puzzle;
  record_outcome(puzzle, outcome, play.here().progress);
  play.state.cell = outcome.state.cell;
  if (!outcome.sentinel_path.empty()) {
    SentinelMoved moved{outcome.sentinel_path};
    moved.path.insert(moved.path.begin(), sentinel_cell(puzzle, before.state.setting).value());
    play.emit(std::move(moved));
  }
  if (outcome.result == PuzzleResult::caught) {
    put_at_entrance(play, puzzle);
    tell_of_puzzle(play, PuzzleChange::caught);
  } else if (outcome.result == PuzzleResult::wrong) {
    punish_wrong_answer(play);
  } else if (outcome.result == PuzzleResult::solved) {
    tell_of_puzzle(play, PuzzleChange::solved, 0, puzzle.entrance);
    turn_to_goal(play, puzzle);
  } else if (outcome.result == PuzzleResult::moved) {
    tell_of_gates(play, before, outcome.state.setting);
  }
  look_around(play);
}

}  // namespace

void arrive_in_puzzle(Play& play) {
  const std::optional<PuzzleVisit> visit = puzzle_visit(play.state);
  if (!visit) return;
  const Puzzle& puzzle = visit->puzzle;
  LevelState& here = play.here();
  // The room is proved only from its doors, and the designer's warp may land anywhere.
  if (play.state.cell != puzzle.goal && play.state.cell != puzzle.entrance.cell)
    put_at_entrance(play, puzzle);
  enter_puzzle(puzzle, play.state.cell, here.progress);
  for (const Cell cell : puzzle.area) here.knowledge.explored[cell] = true;
  tell_of_puzzle(play, is_solved(puzzle, here.progress) ? PuzzleChange::solved : PuzzleChange::entered, 0,
                 puzzle.entrance);
}

void abandon_puzzle(Play& play) {
  const std::optional<PuzzleVisit> visit = puzzle_visit(play.state);
  if (!visit) return;
  if (visit->state.setting != start_of(visit->puzzle).setting) tell_of_puzzle(play, PuzzleChange::left);
  reset_puzzle(visit->puzzle, play.here().progress);
}

void step_in_puzzle(Play& play, const PuzzleVisit& visit, Direction way) {
  const PuzzleOutcome outcome = visit.after_step(way);
  play.emit(Stepped{visit.state.cell, outcome.path.front(), way});
  if (outcome.path.size() > 1) play.emit(Slid{outcome.path.front(), outcome.path.back(), way});
  apply_puzzle_outcome(play, visit, outcome);
  visit_current_cell(play, Touch::Kind::step_in);
  clear_landing(play);
}

void use_in_puzzle(Play& play) {
  const PuzzleVisit visit = puzzle_visit(play.state).value();
  const PuzzleOutcome outcome = outcome_of_use(visit, play.state.facing);
  if (outcome.part != nullptr) tell_of_part(play, visit, *outcome.part);
  if (outcome.part == nullptr && outcome.sentinel_path.empty()) tell_of_puzzle(play, PuzzleChange::waited);
  if (outcome.part != nullptr && outcome.part->kind == PuzzlePartKind::tablet)
    reset_puzzle(visit.puzzle, play.here().progress);
  if (outcome.result != PuzzleResult::nothing) apply_puzzle_outcome(play, visit, outcome);
}

MaybeRefusal check(Situation situation, const ResetPuzzle&) {
  return puzzle_visit(situation.state) ? MaybeRefusal{} : Refusal::no_puzzle;
}

void perform(Play& play, const ResetPuzzle&) {
  const Puzzle& puzzle = puzzle_visit(play.state).value().puzzle;
  reset_puzzle(puzzle, play.here().progress);
  put_at_entrance(play, puzzle);
  tell_of_puzzle(play, PuzzleChange::reset);
  look_around(play);
  clear_landing(play);
}

MaybeRefusal check(Situation situation, const BypassPuzzle&) {
  const std::optional<PuzzleVisit> visit = puzzle_visit(situation.state);
  if (!visit) return Refusal::no_puzzle;
  return visit->puzzle.is_on_main_route ? MaybeRefusal{} : Refusal::no_bypass;
}

void perform(Play& play, const BypassPuzzle&) {
  const Puzzle& puzzle = puzzle_visit(play.state).value().puzzle;
  mark_solved(puzzle, play.here().progress);
  tell_of_puzzle(play, PuzzleChange::bypassed, 0, puzzle.entrance);
  look_around(play);
  start_guardian_fight(play, puzzle.goal);
}

}  // namespace delvewick::game
