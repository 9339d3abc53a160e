#include "tests/support/drawn_puzzle.h"

#include <cctype>
#include <stdexcept>

#include "engine/dungeon/puzzle_flaws.h"

namespace delvewick {
namespace {

int sign_of_letter(char letter) { return std::toupper(letter) - 'A'; }

void read_puzzle_cell(Puzzle& puzzle, Cell cell, char mark) {
  if (mark == '@') {
    puzzle.entrance = {cell, Direction::west};
  } else if (mark == '$') {
    puzzle.goal = cell;
  } else if (mark == 'M') {
    puzzle.sentinel = cell;
  } else if (mark == '!') {
    puzzle.parts.push_back({PuzzlePartKind::bell, cell});
  } else if (mark == '/' || mark == '\\') {
    puzzle.parts.push_back(
        {PuzzlePartKind::mirror, cell, {}, static_cast<int>(puzzle.parts.size()), mark == '\\'});
  } else if (std::isalpha(mark) != 0) {
    const auto kind = puzzle.family == PuzzleFamily::weights ? PuzzlePartKind::plate : PuzzlePartKind::lever;
    puzzle.parts.push_back({kind, cell, {}, sign_of_letter(mark), std::islower(mark) != 0});
  } else if (mark == '.' && puzzle.family == PuzzleFamily::ice) {
    puzzle.rough.push_back(cell);
  }
}

void read_puzzle_edge(Puzzle& puzzle, EdgeId edge, char mark) {
  const bool is_letter = std::isalpha(mark) != 0;
  if (!puzzle.area.contains(edge.cell + edge.side)) {
    if (mark == '*') puzzle.lamp = edge;
    if (is_letter) puzzle.receivers.push_back({edge, sign_of_letter(mark)});
  } else if (mark != ' ' && (edge.side == Direction::east || edge.side == Direction::south)) {
    if (is_letter) {
      puzzle.gates.push_back({edge, sign_of_letter(mark), std::islower(mark) != 0});
    } else {
      puzzle.railings.push_back(edge);
    }
  }
}

DrawnLevel checked_puzzle(DrawnLevel drawn) {
  if (const auto flaw = flaw_in_parts(drawn.level.puzzles.at(0))) throw std::invalid_argument{*flaw};
  return drawn;
}

}  // namespace

DrawnLevel drawn_puzzle(PuzzleFamily family, std::initializer_list<std::string_view> rows) {
  constexpr int corridor = 3;
  const std::vector<std::string_view> plan{rows};
  Puzzle puzzle{
      .flag = {"puzzle"},
      .family = family,
      .area = {corridor, 0, static_cast<int>(plan[0].size() / 2), static_cast<int>(plan.size() / 2)},
      .is_on_main_route = true};
  DrawnLevel drawn{"---", "|@|", "---"};
  Level& level = drawn.level;
  level = {.maze = Maze{corridor + puzzle.area.width, puzzle.area.height}, .rooms = {puzzle.area}};
  for (const Cell cell : puzzle.area) {
    level.maze.set_floor(cell);
    const Cell letter{2 * (cell.x - corridor) + 1, 2 * cell.y + 1};
    read_puzzle_cell(puzzle, cell, plan[letter.y][letter.x]);
    for (const Direction side : directions)
      read_puzzle_edge(puzzle, {cell, side}, plan[(letter + side).y][(letter + side).x]);
  }
  for (const Cell cell : Area{0, puzzle.entrance.cell.y, corridor, 1}) level.maze.set_floor(cell);
  level.maze.set_edge(puzzle.entrance, Door{Archway{}});
  level.features.add({0, puzzle.entrance.cell.y}, StairsUp{});
  level.features.add(puzzle.goal, Chest{});
  drawn.party = puzzle.entrance.cell + Direction::west;
  level.puzzles.push_back(std::move(puzzle));
  return drawn;
}

// clang-format off
DrawnLevel lever_room() {
  return checked_puzzle(drawn_puzzle(PuzzleFamily::levers, {"-------",
                                                            "|@ Aa.|",
                                                            "|---- |",
                                                            "|$ .bB|",
                                                            "-------"}));
}

DrawnLevel weight_room() {
  return checked_puzzle(drawn_puzzle(PuzzleFamily::weights, {"-------",
                                                             "|@ b A|",
                                                             "|----a|",
                                                             "|$ . .|",
                                                             "-------"}));
}

DrawnLevel mirror_room() {
  return checked_puzzle(drawn_puzzle(PuzzleFamily::mirrors, {"-------",
                                                             "|@ \\ .*",
                                                             "|----b|",
                                                             "|$ . .|",
                                                             "---B---"}));
}

DrawnLevel ice_room() {
  return checked_puzzle(drawn_puzzle(PuzzleFamily::ice, {"---------",
                                                         "|@ ~ ~ ~|",
                                                         "|       |",
                                                         "|~ $ ~ ~|",
                                                         "---------"}));
}

DrawnLevel sentinel_room() {
  return checked_puzzle(drawn_puzzle(PuzzleFamily::sentinel, {"-------------",
                                                              "|@ . . . . .|",
                                                              "|           |",
                                                              "|. . . . . .|",
                                                              "|        -  |",
                                                              "|. . . .|. .|",
                                                              "|           |",
                                                              "|. . . . . .|",
                                                              "|    -      |",
                                                              "|. $ . M . .|",
                                                              "-------------"}));
}

DrawnLevel order_room() {
  DrawnLevel drawn = drawn_puzzle(PuzzleFamily::clues, {"---------",
                                                        "|@ A B C|",
                                                        "|a-     |",
                                                        "|$|. . .|",
                                                        "---------"});
  drawn.level.puzzles[0].clues = {{ClueForm::just_before, {0, 1}}, {ClueForm::not_first, {0}}};
  return checked_puzzle(drawn);
}

DrawnLevel liar_room() {
  DrawnLevel drawn = drawn_puzzle(PuzzleFamily::clues, {"---------",
                                                        "|@ A B C|",
                                                        "|a-     |",
                                                        "|$|. . !|",
                                                        "---------"});
  // clang-format on
  Puzzle& puzzle = drawn.level.puzzles[0];
  puzzle.riddle = Riddle::liars;
  for (PuzzlePart& part : puzzle.parts) {
    if (part.has_sign()) part.kind = PuzzlePartKind::statue;
  }
  puzzle.clues = {{ClueForm::both_lie, {0, 2}}, {ClueForm::lies, {1, 2}}};
  return checked_puzzle(drawn);
}

std::vector<DrawnLevel> puzzle_rooms() {
  return {lever_room(), weight_room(), mirror_room(), ice_room(), sentinel_room(), order_room(), liar_room()};
}

}  // namespace delvewick
