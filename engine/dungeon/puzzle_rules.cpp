#include "engine/dungeon/puzzle_rules.h"

#include <algorithm>

#include "engine/dungeon/puzzle_board.h"

namespace delvewick {
namespace {

constexpr int counter_base = largest_count + 1;

// No condition can name these, so nothing outside the room depends on its parts.
FlagId low_counter(const Puzzle& puzzle) { return {puzzle.flag.name + " (low)"}; }
FlagId high_counter(const Puzzle& puzzle) { return {puzzle.flag.name + " (high)"}; }

void store_setting(const Puzzle& puzzle, PuzzleSetting setting, Progress& progress) {
  // The start is stored as nothing at all.
  const int change = setting ^ start_of(puzzle).setting;
  progress.set(low_counter(puzzle), change % counter_base);
  progress.set(high_counter(puzzle), change / counter_base);
}

bool asks_for_order(const Puzzle& puzzle) {
  return puzzle.family == PuzzleFamily::clues && puzzle.riddle == Riddle::order;
}

int stones_in_hand(const Puzzle& puzzle, PuzzleSetting setting) {
  return std::popcount(static_cast<unsigned>(start_of(puzzle).setting)) -
         std::popcount(static_cast<unsigned>(setting));
}

/// A save may have been edited, or the room changed in the workbench.
bool is_possible(const Puzzle& puzzle, PuzzleSetting setting) {
  if (puzzle.sentinel)
    return setting < puzzle::spot_count && puzzle.area.contains(puzzle::cell_in(puzzle, setting));
  int signs = 0;
  for (const PuzzlePart& part : puzzle.parts) signs |= part.has_sign() ? 1 << part.sign : 0;
  if (asks_for_order(puzzle)) {
    for (const int sign : puzzle::pulls_in(setting)) {
      if (sign < 0 || !puzzle::has_sign(signs, sign)) return false;
      signs ^= 1 << sign;
    }
    return signs != 0;
  }
  const int stones = puzzle.family == PuzzleFamily::weights ? stones_in_hand(puzzle, setting) : 0;
  return (setting & ~signs) == 0 && (stones == 0 || stones == 1);
}

std::vector<Cell> chase_path(const Puzzle& puzzle, const puzzle::Board& board, puzzle::Spot from,
                             Cell party) {
  std::vector<Cell> path;
  for (int step = 0; step < puzzle::sentinel_steps; ++step) {
    const puzzle::Spot next = puzzle::sentinel_step(board, from, puzzle::spot_in(puzzle, party));
    if (std::exchange(from, next) != next) path.push_back(puzzle::cell_in(puzzle, next));
  }
  return path;
}

}  // namespace

PuzzleState start_of(const Puzzle& puzzle) {
  PuzzleSetting setting = puzzle.sentinel ? puzzle::spot_in(puzzle, *puzzle.sentinel) : 0;
  for (const PuzzlePart& part : puzzle.parts) setting |= part.starts_on ? 1 << part.sign : 0;
  return {puzzle.entrance.cell, setting};
}

PuzzleOutcome play_puzzle(const Puzzle& puzzle, PuzzleState state, PuzzleAction action) {
  using Kind = PuzzleAction::Kind;
  const PuzzleState start = start_of(puzzle);
  if (action.kind == Kind::reset)
    return {state == start ? PuzzleResult::nothing : PuzzleResult::moved, start};
  if (action.kind == Kind::step && EdgeId{state.cell, action.way} == puzzle.entrance) {
    const Cell outside = state.cell + action.way;
    return {PuzzleResult::left, {outside, start.setting}, {outside}};
  }
  const puzzle::Board board = puzzle::board_of(puzzle);
  const puzzle::BoardState from{puzzle::spot_in(puzzle, state.cell), state.setting};
  const puzzle::BoardOutcome end = [&] {
    if (action.kind == Kind::use) return after_use(board, from);
    if (action.kind == Kind::wait) return after_wait(board, from);
    return after_step(board, ways_in(board, state.setting), from, action.way);
  }();

  PuzzleOutcome outcome{end.result, {puzzle::cell_in(puzzle, end.state.spot), end.state.setting}};
  if (action.kind == Kind::use) outcome.part = part_at(puzzle, state.cell);
  if (end.result == PuzzleResult::nothing) return outcome;
  if (action.kind == Kind::step) {
    outcome.path.push_back(state.cell + action.way);
    while (end.result != PuzzleResult::caught && outcome.path.back() != outcome.state.cell)
      outcome.path.push_back(outcome.path.back() + action.way);
  }
  if (puzzle.sentinel && end.is_move) {
    const Cell party = outcome.path.empty() ? state.cell : outcome.path.back();
    outcome.sentinel_path = chase_path(puzzle, board, state.setting, party);
  }
  return outcome;
}

const Puzzle* puzzle_at(const Level& level, Cell cell) {
  for (const Puzzle& puzzle : level.puzzles) {
    if (puzzle.area.contains(cell)) return &puzzle;
  }
  return nullptr;
}

const Puzzle* unsolved_puzzle_at(const Level& level, Cell cell, const Progress& progress) {
  const Puzzle* puzzle = puzzle_at(level, cell);
  return puzzle != nullptr && !is_solved(*puzzle, progress) ? puzzle : nullptr;
}

bool is_solved(const Puzzle& puzzle, const Progress& progress) {
  return progress.switches.contains(puzzle.flag);
}

PuzzleSetting setting_of(const Puzzle& puzzle, const Progress& progress) {
  const PuzzleSetting start = start_of(puzzle).setting;
  const int change =
      progress.value_of(high_counter(puzzle)) * counter_base + progress.value_of(low_counter(puzzle));
  return is_possible(puzzle, start ^ change) ? start ^ change : start;
}

void record_outcome(const Puzzle& puzzle, const PuzzleOutcome& outcome, Progress& progress) {
  // A solved room keeps its last setting, so that its parts are drawn as they were left.
  store_setting(puzzle, outcome.state.setting, progress);
  if (outcome.result == PuzzleResult::solved) mark_solved(puzzle, progress);
}

void reset_puzzle(const Puzzle& puzzle, Progress& progress) {
  store_setting(puzzle, start_of(puzzle).setting, progress);
}

void mark_solved(const Puzzle& puzzle, Progress& progress) { progress.set(puzzle.flag, 1); }

void enter_puzzle(const Puzzle& puzzle, Cell cell, Progress& progress) {
  if (is_solved(puzzle, progress)) return;
  reset_puzzle(puzzle, progress);
  if (cell == puzzle.goal) mark_solved(puzzle, progress);
}

const PuzzlePart* part_at(const Puzzle& puzzle, Cell cell) {
  const auto part = std::ranges::find(puzzle.parts, cell, &PuzzlePart::cell);
  return part == puzzle.parts.end() ? nullptr : &*part;
}

bool is_on(const Puzzle& puzzle, const PuzzlePart& part, PuzzleSetting setting) {
  if (!part.has_sign()) return false;
  if (asks_for_order(puzzle)) return std::ranges::count(puzzle::pulls_in(setting), part.sign) > 0;
  return puzzle::has_sign(setting, part.sign);
}

bool is_open(const Puzzle& puzzle, const PuzzleGate& gate, PuzzleSetting setting) {
  if (puzzle.family == PuzzleFamily::clues) return false;
  return ways_in(puzzle::board_of(puzzle), setting)
      .has(puzzle::spot_in(puzzle, gate.edge.cell), gate.edge.side);
}

bool is_carrying_stone(const Puzzle& puzzle, PuzzleSetting setting) {
  return puzzle.family == PuzzleFamily::weights && stones_in_hand(puzzle, setting) > 0;
}

bool is_ice(const Puzzle& puzzle, Cell cell) {
  return puzzle.family == PuzzleFamily::ice && puzzle.area.contains(cell) && cell != puzzle.entrance.cell &&
         cell != puzzle.goal && std::ranges::count(puzzle.rough, cell) == 0;
}

std::optional<Cell> sentinel_cell(const Puzzle& puzzle, PuzzleSetting setting) {
  return puzzle.sentinel ? std::optional{puzzle::cell_in(puzzle, setting)} : std::nullopt;
}

std::vector<int> pulls_so_far(const Puzzle& puzzle, PuzzleSetting setting) {
  return asks_for_order(puzzle) ? puzzle::pulls_in(setting) : std::vector<int>{};
}

std::vector<EdgeId> beam_of(const Puzzle& puzzle, PuzzleSetting setting) {
  std::vector<EdgeId> beam;
  if (!puzzle.lamp) return beam;
  trace_beam(puzzle::board_of(puzzle), setting, [&](puzzle::Spot spot, Direction side) {
    beam.push_back({puzzle::cell_in(puzzle, spot), side});
  });
  return beam;
}

}  // namespace delvewick
