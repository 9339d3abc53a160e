#include "engine/puzzles/maker.h"

#include <algorithm>

#include "engine/puzzles/climb.h"
#include "engine/puzzles/layout.h"

namespace delvewick {
namespace {

EdgeId pick_entrance(const Area& area, Random& random) {
  const Direction side = random.pick(directions);
  const int along = random.between(1, (runs_east_west(side) ? area.height : area.width) - 2);
  if (runs_east_west(side))
    return {{area.x + (side == Direction::east ? area.width - 1 : 0), area.y + along}, side};
  return {{area.x + along, area.y + (side == Direction::south ? area.height - 1 : 0)}, side};
}

bool is_usable(const PuzzleSite& site) {
  const auto is_door = [&](const std::optional<EdgeId>& door) {
    return !door || (site.area.contains(door->cell) && !site.area.contains(door->cell + door->side));
  };
  const bool are_doors_apart = !site.exit || (site.entrance && site.entrance->cell != site.exit->cell);
  return std::min(site.area.width, site.area.height) >= smallest_puzzle_side &&
         std::max(site.area.width, site.area.height) <= largest_puzzle_side && is_door(site.entrance) &&
         is_door(site.exit) && are_doors_apart;
}

}  // namespace

Area usual_puzzle_area(PuzzleKind kind) {
  if (kind.family == PuzzleFamily::clues) return {0, 0, 4, 4};
  const bool needs_space = kind.family != PuzzleFamily::levers && kind.family != PuzzleFamily::weights;
  constexpr std::array<Area, 4> sizes{{{0, 0, 4, 4}, {0, 0, 5, 4}, {0, 0, 5, 5}, {0, 0, 6, 5}}};
  return sizes[index_of(kind.grade) + (needs_space ? 1 : 0)];
}

std::optional<Puzzle> make_puzzle(PuzzleKind kind, const PuzzleSite& site, Random& random) {
  if (!is_usable(site)) return std::nullopt;
  Puzzle puzzle{.family = kind.family, .grade = kind.grade, .area = site.area};
  puzzle.entrance = site.entrance ? *site.entrance : pick_entrance(site.area, random);
  puzzle::Frame frame{puzzle::blank_board(kind.family, site.area.width, site.area.height),
                      puzzle.entrance.side};
  frame.grade = kind.grade;
  frame.board.entrance = puzzle::spot_in(puzzle, puzzle.entrance.cell);
  if (site.exit) {
    puzzle.goal = site.exit->cell;
    puzzle.exit = frame.exit = site.exit->side;
    frame.board.goal = puzzle::spot_in(puzzle, puzzle.goal);
  }
  if (kind.family == PuzzleFamily::clues) {
    puzzle.riddle = kind.riddle;
    puzzle::lay_out_riddle(puzzle, random);
    return puzzle;
  }
  const std::optional<puzzle::Board> board = climb_to_grade(frame, random);
  if (!board) return std::nullopt;
  lay_out_board(puzzle, *board, random);
  return puzzle;
}

Puzzle moved_puzzle(Puzzle puzzle, Cell corner, bool swaps_east_west, bool swaps_north_south) {
  const Area was = puzzle.area;
  const auto move_cell = [&](Cell& cell) {
    cell = corner + Cell{swaps_east_west ? was.x + was.width - 1 - cell.x : cell.x - was.x,
                         swaps_north_south ? was.y + was.height - 1 - cell.y : cell.y - was.y};
  };
  const auto move_side = [&](Direction& side) {
    if (runs_east_west(side) ? swaps_east_west : swaps_north_south) side = opposite(side);
  };
  const auto move_edge = [&](EdgeId& edge) {
    move_cell(edge.cell);
    move_side(edge.side);
  };
  puzzle.area = {corner.x, corner.y, was.width, was.height};
  move_edge(puzzle.entrance);
  move_cell(puzzle.goal);
  if (puzzle.exit) move_side(*puzzle.exit);
  if (puzzle.lamp) move_edge(*puzzle.lamp);
  if (puzzle.sentinel) move_cell(*puzzle.sentinel);
  std::ranges::for_each(puzzle.railings, move_edge);
  std::ranges::for_each(puzzle.gates, move_edge, &PuzzleGate::edge);
  std::ranges::for_each(puzzle.receivers, move_edge, &BeamReceiver::edge);
  std::ranges::for_each(puzzle.rough, move_cell);
  for (PuzzlePart& part : puzzle.parts) {
    move_cell(part.cell);
    if (part.side) move_side(*part.side);
    if (part.kind == PuzzlePartKind::mirror && swaps_east_west != swaps_north_south)
      part.starts_on = !part.starts_on;
  }
  return puzzle;
}

}  // namespace delvewick
