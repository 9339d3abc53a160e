#include "game/rules/queries/puzzle_rooms.h"

#include <algorithm>
#include <map>
#include <vector>

namespace delvewick::game {
namespace {

bool is_same_puzzle_edge(EdgeId a, EdgeId b) {
  return a == b || a == EdgeId{b.cell + b.side, opposite(b.side)};
}

bool has_puzzle_gate(const Puzzle& puzzle, EdgeId edge) {
  return std::ranges::any_of(puzzle.gates,
                             [&](const PuzzleGate& gate) { return is_same_puzzle_edge(gate.edge, edge); });
}

bool has_puzzle_railing(const Puzzle& puzzle, EdgeId edge) {
  return std::ranges::any_of(puzzle.railings,
                             [&](EdgeId railing) { return is_same_puzzle_edge(railing, edge); });
}

// Reaching it is the same as stepping there, using it and stepping back, so the room's proof covers that.
const PuzzlePart* part_beside(const PuzzleVisit& visit, Direction way) {
  const EdgeId edge{visit.state.cell, way};
  if (has_puzzle_gate(visit.puzzle, edge) || has_puzzle_railing(visit.puzzle, edge)) return nullptr;
  return part_at(visit.puzzle, edge.cell + way);
}

// A bell or a tablet gives way to a part that works, since a slip there costs health or an answer.
int claim_of(const PuzzleVisit& visit, const PuzzlePart& part) {
  if (!part.has_sign()) return 1;
  const PuzzleOutcome outcome =
      play_puzzle(visit.puzzle, {part.cell, visit.state.setting}, {PuzzleAction::Kind::use});
  return outcome.result == PuzzleResult::nothing ? 0 : 2;
}

}  // namespace

std::optional<PuzzleVisit> puzzle_visit(const State& state) {
  if (state.depth == town_depth) return std::nullopt;
  const LevelState& here = state.here();
  const Puzzle* puzzle = unsolved_puzzle_at(here.level, state.cell, here.progress);
  if (puzzle == nullptr) return std::nullopt;
  return PuzzleVisit{*puzzle, {state.cell, setting_of(*puzzle, here.progress)}};
}

const PuzzlePart* part_in_reach(const PuzzleVisit& visit, Direction facing) {
  const PuzzlePart* own = part_at(visit.puzzle, visit.state.cell);
  const auto is_outranked = [&](Direction way) {
    const PuzzlePart* other = part_beside(visit, way);
    return other != nullptr && claim_of(visit, *other) >= claim_of(visit, *own);
  };
  if (own == nullptr) return part_beside(visit, facing);
  // A part with others all round it must still be usable from its own cell.
  return is_outranked(facing) && !std::ranges::all_of(directions, is_outranked) ? part_beside(visit, facing)
                                                                                : own;
}

Direction facing_for_own_part(const PuzzleVisit& visit, Direction facing) {
  const PuzzlePart* own = part_at(visit.puzzle, visit.state.cell);
  for (const int quarters : {0, 1, 3, 2}) {
    if (part_in_reach(visit, turned(facing, quarters)) == own) return turned(facing, quarters);
  }
  return facing;
}

PuzzleOutcome outcome_of_use(const PuzzleVisit& visit, Direction facing) {
  const PuzzlePart* part = part_in_reach(visit, facing);
  if (part == nullptr) return play_puzzle(visit.puzzle, visit.state, {PuzzleAction::Kind::wait});
  PuzzleOutcome outcome =
      play_puzzle(visit.puzzle, {part->cell, visit.state.setting}, {PuzzleAction::Kind::use});
  outcome.state.cell = visit.state.cell;
  outcome.part = part;
  return outcome;
}

MaybeRefusal why_no_puzzle_step(const PuzzleVisit& visit, Direction way) {
  if (visit.after_step(way).result != PuzzleResult::nothing) return std::nullopt;
  const EdgeId step{visit.state.cell, way};
  if (has_puzzle_railing(visit.puzzle, step)) return Refusal::railing;
  if (has_puzzle_gate(visit.puzzle, step)) return Refusal::gate_down;
  return sentinel_cell(visit.puzzle, visit.state.setting) == step.cell + way ? Refusal::sentinel_in_way
                                                                             : Refusal::blocked;
}

MaybeRefusal why_no_puzzle_use(const PuzzleVisit& visit, Direction facing) {
  const PuzzleOutcome outcome = outcome_of_use(visit, facing);
  if (outcome.result != PuzzleResult::nothing || outcome.part == nullptr) return std::nullopt;
  if (outcome.part->kind == PuzzlePartKind::lever) return Refusal::already_pulled;
  if (outcome.part->kind != PuzzlePartKind::plate) return std::nullopt;
  return is_carrying_stone(visit.puzzle, visit.state.setting) ? Refusal::hands_full : Refusal::hands_empty;
}

std::optional<Direction> plain_step_towards(const PuzzleVisit& visit, Cell target) {
  std::map<Cell, Direction> first_steps;
  std::vector<Cell> queue{visit.state.cell};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const PuzzleVisit from{visit.puzzle, {queue[next], visit.state.setting}};
    for (const Direction way : directions) {
      const PuzzleOutcome outcome = from.after_step(way);
      const bool wins = outcome.result == PuzzleResult::solved && outcome.path.size() == 1;
      if (outcome.result != PuzzleResult::walked && !wins) continue;
      const Direction first = next == 0 ? way : first_steps.at(from.state.cell);
      if (outcome.state.cell == target) return first;
      if (!wins && first_steps.emplace(outcome.state.cell, first).second) queue.push_back(outcome.state.cell);
    }
  }
  return std::nullopt;
}

}  // namespace delvewick::game
