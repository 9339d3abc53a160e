#include "engine/level_file/puzzle_json.h"

#include <fmt/core.h>

#include "engine/dungeon/puzzle_flaws.h"

namespace delvewick {
namespace {

constexpr std::size_t most_clues = 12;
constexpr int most_puzzle_moves = 9999;

JsonValue side_entry(EdgeId edge) { return entry_at(edge.cell).set("side", edge.side); }

EdgeId read_side(JsonNode entry, const Maze& maze) {
  return {read_cell(entry, maze), entry["side"].as<Direction>()};
}

int read_sign(JsonNode node) { return node.as_int(0, puzzle_signs - 1); }

JsonValue puzzle_gate_entry(const PuzzleGate& gate) {
  return side_entry(gate.edge).set("sign", gate.sign).set_if(!gate.opens_when_on, "open_when", "off");
}

PuzzleGate read_puzzle_gate(JsonNode entry, const Maze& maze) {
  const auto when = entry.find("open_when");
  return {read_side(entry, maze), entry.int_or("sign", 0, 0, puzzle_signs - 1),
          !when || when->as_choice(names("on", "off")) == 0};
}

JsonValue part_entry(const PuzzlePart& part) {
  return entry_at(part.cell)
      .set("kind", part.kind)
      .set_optional("side", part.side)
      .set_if(part.has_sign(), "sign", part.sign)
      .set_if(part.starts_on, "on", true);
}

PuzzlePart read_part(JsonNode entry, const Maze& maze) {
  PuzzlePart part{entry["kind"].as<PuzzlePartKind>(), read_cell(entry, maze),
                  entry.find_as<Direction>("side")};
  if (!part.has_sign()) return part;
  part.sign = read_sign(entry["sign"]);
  part.starts_on = entry.bool_or("on", false);
  return part;
}

JsonValue receiver_entry(const BeamReceiver& receiver) {
  return side_entry(receiver.edge).set("sign", receiver.sign);
}

JsonValue clue_entry(const Clue& clue) {
  return JsonValue::object().set("form", clue.form).set("signs", JsonValue::list(clue.signs, [](int sign) {
                                                          return sign;
                                                        }));
}

Clue read_clue(JsonNode entry) {
  Clue clue{entry["form"].as<ClueForm>()};
  for (const JsonNode sign : entry["signs"].items()) clue.signs.push_back(read_sign(sign));
  return clue;
}

JsonValue puzzle_entry(const Puzzle& puzzle) {
  const bool has_clues = puzzle.family == PuzzleFamily::clues;
  JsonValue entry = JsonValue::object()
                        .set("family", puzzle.family)
                        .set_if(has_clues, "riddle", puzzle.riddle)
                        .set("grade", puzzle.grade)
                        .set("x", puzzle.area.x)
                        .set("y", puzzle.area.y)
                        .set("width", puzzle.area.width)
                        .set("height", puzzle.area.height)
                        .set_if(!has_clues, "moves", puzzle.moves)
                        .set_if(!has_clues, "reversals", puzzle.reversals)
                        .set("flag", puzzle.flag.name)
                        .set("main_route", puzzle.is_on_main_route)
                        .set("entrance", side_entry(puzzle.entrance))
                        .set("goal", pair_of(puzzle.goal))
                        .set_optional("exit", puzzle.exit);
  if (puzzle.lamp) entry.set("lamp", side_entry(*puzzle.lamp));
  if (puzzle.sentinel) entry.set("sentinel", pair_of(*puzzle.sentinel));
  return entry.set_if(!puzzle.railings.empty(), "railings", JsonValue::list(puzzle.railings, side_entry))
      .set_if(!puzzle.gates.empty(), "gates", JsonValue::list(puzzle.gates, puzzle_gate_entry))
      .set_if(!puzzle.parts.empty(), "parts", JsonValue::list(puzzle.parts, part_entry))
      .set_if(!puzzle.receivers.empty(), "receivers", JsonValue::list(puzzle.receivers, receiver_entry))
      .set_if(!puzzle.rough.empty(), "rough", JsonValue::list(puzzle.rough, pair_of))
      .set_if(has_clues, "clues", JsonValue::list(puzzle.clues, clue_entry));
}

void read_puzzle_contents(JsonNode entry, const Maze& maze, Puzzle& puzzle) {
  if (const auto lamp = entry.find("lamp")) puzzle.lamp = read_side(*lamp, maze);
  if (const auto sentinel = entry.find("sentinel")) puzzle.sentinel = read_floor_pair(*sentinel, maze);
  for (const JsonNode railing : entry.items_of("railings"))
    puzzle.railings.push_back(read_side(railing, maze));
  for (const JsonNode gate : entry.items_of("gates")) puzzle.gates.push_back(read_puzzle_gate(gate, maze));
  for (const JsonNode part : entry.items_of("parts")) puzzle.parts.push_back(read_part(part, maze));
  for (const JsonNode receiver : entry.items_of("receivers"))
    puzzle.receivers.push_back({read_side(receiver, maze), read_sign(receiver["sign"])});
  for (const JsonNode cell : entry.items_of("rough")) puzzle.rough.push_back(read_floor_pair(cell, maze));
  for (const JsonNode clue : entry.items_of("clues")) puzzle.clues.push_back(read_clue(clue));
  if (puzzle.clues.size() > most_clues)
    entry["clues"].fail(fmt::format("past the limit of {} clues", most_clues));
}

Puzzle read_puzzle(JsonNode entry, const Maze& maze, std::size_t number) {
  Puzzle puzzle{.flag = {entry.name_or("flag", fmt::format("puzzle_{}", number))},
                .family = entry["family"].as<PuzzleFamily>(),
                .grade = entry["grade"].as<PuzzleGrade>()};
  if (puzzle.family == PuzzleFamily::clues) {
    puzzle.riddle = entry["riddle"].as<Riddle>();
  } else {
    puzzle.moves = entry.int_or("moves", 0, 0, most_puzzle_moves);
    puzzle.reversals = entry.int_or("reversals", 0, 0, most_puzzle_moves);
  }
  const Cell corner = read_cell(entry, maze);
  puzzle.area = {corner.x, corner.y, entry["width"].as_int(1, maze.width() - corner.x),
                 entry["height"].as_int(1, maze.height() - corner.y)};
  puzzle.is_on_main_route = entry.bool_or("main_route", false);
  puzzle.entrance = read_side(entry["entrance"], maze);
  puzzle.goal = read_floor_pair(entry["goal"], maze);
  puzzle.exit = entry.find_as<Direction>("exit");
  read_puzzle_contents(entry, maze, puzzle);
  if (const auto flaw = flaw_in_parts(puzzle)) entry.fail(*flaw);
  for (const Cell cell : puzzle.area) {
    if (!maze.is_floor(cell)) entry.fail(fmt::format("the cell at {},{} is not floor", cell.x, cell.y));
  }
  return puzzle;
}

}  // namespace

JsonValue puzzle_list(const std::vector<Puzzle>& puzzles) { return JsonValue::list(puzzles, puzzle_entry); }

std::vector<Puzzle> read_puzzles(JsonNode level, const Maze& maze) {
  std::vector<Puzzle> puzzles;
  for (const JsonNode entry : level.items_of("puzzles")) {
    if (puzzles.size() == most_puzzles) entry.fail(fmt::format("past the limit of {} puzzles", most_puzzles));
    Puzzle puzzle = read_puzzle(entry, maze, puzzles.size() + 1);
    for (const Puzzle& other : puzzles) {
      if (other.flag == puzzle.flag)
        entry.fail(fmt::format("two puzzles have the flag '{}'", other.flag.name));
      if (other.area.overlaps(puzzle.area))
        entry.fail(fmt::format("it overlaps the puzzle at {},{}", other.area.x, other.area.y));
    }
    puzzles.push_back(std::move(puzzle));
  }
  return puzzles;
}

}  // namespace delvewick
