#include "engine/dungeon/puzzle_board.h"

#include <algorithm>

#include "engine/dungeon/puzzle_clues.h"

namespace delvewick::puzzle {
namespace {

constexpr int pull_base = most_riddle_signs + 1;

int with_pull(int pulls, int sign) { return pulls * pull_base + sign + 1; }

int answer_setting(const Puzzle& puzzle) {
  const int size = riddle_size(puzzle);
  const std::vector<RiddleAnswer> answers = answers_to(puzzle.riddle, size, puzzle.clues);
  if (answers.size() != 1) return -1;
  const RiddleAnswer& answer = answers.front();
  int setting = 0;
  for (int index = 0; index < size; ++index) {
    if (puzzle.riddle == Riddle::liars) {
      setting |= answer[index] << index;
    } else {
      setting = with_pull(setting, static_cast<int>(std::ranges::find(answer, index) - answer.begin()));
    }
  }
  return setting;
}

/// The signs that gates follow.
int live_signs(const Board& board, PuzzleSetting setting) {
  if (board.family != PuzzleFamily::mirrors) return setting;
  const SpotSide end = trace_beam(board, setting, [](Spot, Direction) {});
  int lit = 0;
  for (int sign = 0; sign < puzzle_signs; ++sign) lit |= board.receivers[sign] == end ? 1 << sign : 0;
  return lit;
}

BoardOutcome after_chase(const Board& board, BoardState state) {
  Spot sentinel = state.setting;
  for (int step = 0; step < sentinel_steps; ++step) sentinel = sentinel_step(board, sentinel, state.spot);
  if (sentinel == state.spot) return {PuzzleResult::caught, {board.entrance, board.start}, true};
  if (sentinel == state.setting) return {PuzzleResult::walked, state};
  return {PuzzleResult::moved, {state.spot, sentinel}, true};
}

BoardOutcome after_verdict(const Board& board, BoardState state, int given) {
  if (given == board.answer) return {PuzzleResult::solved, state, true};
  return {PuzzleResult::wrong, {state.spot, board.start}, true};
}

BoardOutcome after_pull(const Board& board, BoardState state, int sign) {
  int count = 1;
  for (int pulls = state.setting; pulls > 0; pulls /= pull_base, ++count) {
    if (pulls % pull_base == sign + 1) return {PuzzleResult::nothing, state};
  }
  const int pulls = with_pull(state.setting, sign);
  if (count >= std::popcount(part_spots(board))) return after_verdict(board, state, pulls);
  return {PuzzleResult::moved, {state.spot, pulls}, true};
}

}  // namespace

Board blank_board(PuzzleFamily family, int width, int height) {
  const Edges inner{spots_in({0, 0, width - 1, height}), spots_in({0, 0, width, height - 1})};
  return {.family = family, .floor = spots_in({0, 0, width, height}), .inner = inner, .open = inner};
}

Board board_of(const Puzzle& puzzle) {
  Board board = blank_board(puzzle.family, puzzle.area.width, puzzle.area.height);
  const auto spot_of = [&](Cell cell) { return spot_in(puzzle, cell); };
  const auto edge_of = [&](EdgeId edge) { return Edges::one(spot_of(edge.cell), edge.side); };
  board.riddle = puzzle.riddle;
  board.entrance = spot_of(puzzle.entrance.cell);
  board.goal = spot_of(puzzle.goal);
  for (const EdgeId railing : puzzle.railings) board.open = board.open.without(edge_of(railing));
  for (const PuzzleGate& gate : puzzle.gates) {
    board.open = board.open.without(edge_of(gate.edge));
    if (puzzle.family == PuzzleFamily::clues) continue;
    Edges& gates = (gate.opens_when_on ? board.when_on : board.when_off)[gate.sign];
    gates = gates | edge_of(gate.edge);
  }
  for (const PuzzlePart& part : puzzle.parts) {
    if (part.kind == PuzzlePartKind::bell) board.bell = spot_of(part.cell);
    if (!part.has_sign()) continue;
    board.parts[part.sign] = spot_of(part.cell);
    if (part.starts_on) board.start |= 1 << part.sign;
  }
  if (puzzle.lamp) board.lamp = {spot_of(puzzle.lamp->cell), puzzle.lamp->side};
  for (const BeamReceiver& receiver : puzzle.receivers)
    board.receivers[receiver.sign] = {spot_of(receiver.edge.cell), receiver.edge.side};
  if (puzzle.family == PuzzleFamily::ice) board.ice = board.floor & ~only(board.entrance) & ~only(board.goal);
  for (const Cell cell : puzzle.rough) board.ice &= ~only(spot_of(cell));
  if (puzzle.sentinel) board.start = spot_of(*puzzle.sentinel);
  if (puzzle.family == PuzzleFamily::clues) board.answer = answer_setting(puzzle);
  return board;
}

int sign_on(const Board& board, Spot spot) {
  for (int sign = 0; sign < puzzle_signs; ++sign) {
    if (board.parts[sign] == spot) return sign;
  }
  return -1;
}

Spots part_spots(const Board& board) {
  Spots spots = 0;
  for (const Spot spot : board.parts) spots |= spot == no_spot ? 0 : only(spot);
  return spots;
}

Edges ways_in(const Board& board, PuzzleSetting setting) {
  const int on = live_signs(board, setting);
  Edges ways = board.open;
  for (int sign = 0; sign < puzzle_signs; ++sign)
    ways = ways | (has_sign(on, sign) ? board.when_on[sign] : board.when_off[sign]);
  return ways;
}

Spot sentinel_step(const Board& board, Spot sentinel, Spot party) {
  const Cell gap = cell_at(party) - cell_at(sentinel);
  const Direction sideways = gap.x > 0 ? Direction::east : Direction::west;
  if (gap.x != 0 && board.open.has(sentinel, sideways)) return next_to(sentinel, sideways);
  const Direction lengthways = gap.y > 0 ? Direction::south : Direction::north;
  return gap.y != 0 && board.open.has(sentinel, lengthways) ? next_to(sentinel, lengthways) : sentinel;
}

BoardOutcome after_step(const Board& board, Edges ways, BoardState state, Direction way) {
  const Spots can_go = ways.towards(way);
  if (!holds(can_go, state.spot)) return {PuzzleResult::nothing, state};
  const bool has_sentinel = board.family == PuzzleFamily::sentinel;
  BoardState next{next_to(state.spot, way), state.setting};
  if (has_sentinel && next.spot == state.setting) return {PuzzleResult::nothing, state};
  const bool slides = holds(board.ice, state.spot) || holds(board.ice, next.spot);
  while (holds(board.ice & can_go, next.spot)) next.spot = next_to(next.spot, way);
  if (next.spot == board.goal) return {PuzzleResult::solved, next, slides};
  if (has_sentinel) return after_chase(board, next);
  return {slides ? PuzzleResult::moved : PuzzleResult::walked, next, slides};
}

BoardOutcome after_use(const Board& board, BoardState state) {
  if (state.spot == board.bell) return after_verdict(board, state, state.setting);
  const int sign = sign_on(board, state.spot);
  if (sign < 0) return {PuzzleResult::nothing, state};
  if (board.family == PuzzleFamily::clues && board.riddle == Riddle::order)
    return after_pull(board, state, sign);
  const PuzzleSetting next = state.setting ^ (1 << sign);
  if (board.family == PuzzleFamily::weights) {
    const int carried =
        std::popcount(static_cast<unsigned>(board.start)) - std::popcount(static_cast<unsigned>(next));
    if (carried < 0 || carried > 1) return {PuzzleResult::nothing, state};
  }
  return {PuzzleResult::moved, {state.spot, next}, true};
}

BoardOutcome after_wait(const Board& board, BoardState state) {
  if (board.family != PuzzleFamily::sentinel) return {PuzzleResult::nothing, state};
  const BoardOutcome outcome = after_chase(board, state);
  return outcome.is_move ? outcome : BoardOutcome{PuzzleResult::nothing, state};
}

std::vector<int> pulls_in(PuzzleSetting setting) {
  std::vector<int> signs;
  for (; setting > 0; setting /= pull_base) signs.insert(signs.begin(), setting % pull_base - 1);
  return signs;
}

}  // namespace delvewick::puzzle
