#include "engine/puzzles/layout.h"

#include <algorithm>
#include <cstdlib>

#include "engine/puzzles/grades.h"
#include "engine/puzzles/pruning.h"
#include "engine/puzzles/riddles.h"

namespace delvewick::puzzle {
namespace {

/// An outer wall or a railing, and if possible one that the party faces as it comes in.
std::optional<Direction> wall_for_lever(const Puzzle& puzzle, const Board& board, Spot spot) {
  const Direction ahead = opposite(puzzle.entrance.side);
  const std::array sides{ahead, left_of(ahead), right_of(ahead), opposite(ahead)};
  for (const Edges unfit : {board.inner, board.open | gates_of(board)}) {
    for (const Direction side : sides) {
      if (!unfit.has(spot, side)) return side;
    }
  }
  return std::nullopt;
}

PuzzlePart part_for(const Puzzle& puzzle, const Board& board, int sign) {
  PuzzlePart part{PuzzlePartKind::lever, cell_in(puzzle, board.parts[sign])};
  part.starts_on = has_sign(board.start, sign);
  if (board.family == PuzzleFamily::levers) {
    part.side = wall_for_lever(puzzle, board, board.parts[sign]);
  } else {
    part.kind = board.family == PuzzleFamily::weights ? PuzzlePartKind::plate : PuzzlePartKind::mirror;
  }
  return part;
}

std::optional<Direction> outer_side_of(const Puzzle& puzzle, Cell cell) {
  const Direction ahead = opposite(puzzle.entrance.side);
  for (const Direction side : {ahead, left_of(ahead), right_of(ahead), opposite(ahead)}) {
    if (!puzzle.area.contains(cell + side)) return side;
  }
  return std::nullopt;
}

int how_far(Cell from, Cell to, Direction way) {
  return (to.x - from.x) * offset_of(way).x + (to.y - from.y) * offset_of(way).y;
}

void cage_the_goal(Puzzle& puzzle) {
  const Direction front = opposite(*outer_side_of(puzzle, puzzle.goal));
  for (const Direction side : directions) {
    if (side == front) {
      puzzle.gates.push_back({{puzzle.goal, side}});
    } else if (puzzle.area.contains(puzzle.goal + side)) {
      puzzle.railings.push_back({puzzle.goal, side});
    }
  }
}

}  // namespace

void lay_out_board(Puzzle& puzzle, const Board& board, Random& random) {
  const auto edge_at = [&](Spot spot, Direction side) { return EdgeId{cell_in(puzzle, spot), side}; };
  std::array signs{0, 1, 2, 3, 4, 5};
  random.shuffle(signs);
  puzzle.goal = cell_in(puzzle, board.goal);
  for_each_edge(board.inner.without(board.open | gates_of(board)),
                [&](Spot spot, Direction side) { puzzle.railings.push_back(edge_at(spot, side)); });
  for (int sign = 0; sign < puzzle_signs; ++sign) {
    for (const bool when_on : {true, false}) {
      for_each_edge(when_on ? board.when_on[sign] : board.when_off[sign], [&](Spot spot, Direction side) {
        puzzle.gates.push_back({edge_at(spot, side), signs[sign], when_on});
      });
    }
    if (const SpotSide receiver = board.receivers[sign]; receiver.spot != no_spot)
      puzzle.receivers.push_back({edge_at(receiver.spot, receiver.side), signs[sign]});
    if (board.parts[sign] == no_spot) continue;
    puzzle.parts.push_back(part_for(puzzle, board, sign));
    puzzle.parts.back().sign = signs[sign];
  }
  if (board.family == PuzzleFamily::mirrors) puzzle.lamp = edge_at(board.lamp.spot, board.lamp.side);
  if (board.family == PuzzleFamily::sentinel) puzzle.sentinel = cell_in(puzzle, board.start);
  if (board.family == PuzzleFamily::ice) {
    for_each_spot(board.floor & ~board.ice & ~only(board.entrance) & ~only(board.goal),
                  [&](Spot spot) { puzzle.rough.push_back(cell_in(puzzle, spot)); });
  }
  Situations situations;
  situations.explore(board);
  puzzle.moves = situations.moves();
  puzzle.reversals = situations.reversals();
}

void lay_out_riddle(Puzzle& puzzle, Random& random) {
  const Cell door = puzzle.entrance.cell;
  const Direction ahead = opposite(puzzle.entrance.side);
  // The goal goes by the nearer side wall, where it is in view from the door.
  const Cell far_corner{puzzle.area.x + puzzle.area.width - 1, puzzle.area.y + puzzle.area.height - 1};
  const int lean = how_far(door, {puzzle.area.x, puzzle.area.y}, right_of(ahead)) +
                   how_far(door, far_corner, right_of(ahead));
  const Direction aside = lean > 0 ? left_of(ahead) : right_of(ahead);
  std::vector<Cell> free;
  for (const Cell cell : puzzle.area) {
    if (cell != door && outer_side_of(puzzle, cell) && (!puzzle.exit || cell != puzzle.goal))
      free.push_back(cell);
  }
  const auto take_best = [&](const auto& merit) {
    const auto best = std::ranges::max_element(free, {}, merit);
    const Cell cell = *best;
    free.erase(best);
    return cell;
  };

  const int size = riddle_size_for(puzzle.grade);
  std::vector<Cell> row(size);
  for (Cell& place : row)
    place = take_best(
        [&](Cell cell) { return std::pair{how_far(door, cell, ahead), -manhattan_distance(door, cell)}; });
  std::ranges::stable_sort(row, {}, [&](Cell cell) { return how_far(door, cell, right_of(ahead)); });
  const bool asks_order = puzzle.riddle == Riddle::order;
  for (int sign = 0; sign < size; ++sign) {
    puzzle.parts.push_back({asks_order ? PuzzlePartKind::lever : PuzzlePartKind::statue, row[sign],
                            outer_side_of(puzzle, row[sign]), sign});
  }

  // One step in from the door, at each side, nothing hides the row.
  const auto take_beside = [&](Direction side) {
    return take_best([&](Cell cell) {
      return std::pair{-std::abs(how_far(door, cell, ahead) - 1), how_far(door, cell, side)};
    });
  };
  if (!puzzle.exit) puzzle.goal = take_beside(aside);
  const Cell last = take_beside(opposite(aside));
  puzzle.parts.push_back(
      {asks_order ? PuzzlePartKind::tablet : PuzzlePartKind::bell, last, outer_side_of(puzzle, last)});
  cage_the_goal(puzzle);
  puzzle.clues = make_clues(puzzle.riddle, puzzle.grade, random);
}

}  // namespace delvewick::puzzle
