#include "engine/dungeon/puzzle_flaws.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "engine/dungeon/puzzle_clues.h"

namespace delvewick {
namespace {

using Flaw = std::optional<std::string>;

Flaw flaw_at(std::string_view thing, Cell cell, std::string_view problem) {
  return fmt::format("the {} at {},{} {}", thing, cell.x, cell.y, problem);
}

bool is_outer_edge(const Area& area, EdgeId edge) {
  return area.contains(edge.cell) && !area.contains(edge.cell + edge.side);
}

bool is_sign(int sign) { return sign >= 0 && sign < puzzle_signs; }

bool belongs_in(const Puzzle& puzzle, PuzzlePartKind kind) {
  if (puzzle.family == PuzzleFamily::levers) return kind == PuzzlePartKind::lever;
  if (puzzle.family == PuzzleFamily::weights) return kind == PuzzlePartKind::plate;
  if (puzzle.family == PuzzleFamily::mirrors) return kind == PuzzlePartKind::mirror;
  if (puzzle.family != PuzzleFamily::clues) return false;
  if (puzzle.riddle == Riddle::order) return kind == PuzzlePartKind::lever || kind == PuzzlePartKind::tablet;
  return kind == PuzzlePartKind::statue || kind == PuzzlePartKind::bell;
}

Flaw flaw_in_outer_wall(const Puzzle& puzzle) {
  std::vector<std::pair<std::string_view, EdgeId>> pieces{{"entrance", puzzle.entrance}};
  if (puzzle.exit) pieces.emplace_back("exit", EdgeId{puzzle.goal, *puzzle.exit});
  if (puzzle.lamp) pieces.emplace_back("lamp", *puzzle.lamp);
  for (const BeamReceiver& receiver : puzzle.receivers) pieces.emplace_back("receiver", receiver.edge);
  std::set<EdgeId> used;
  for (const auto& [name, edge] : pieces) {
    if (!is_outer_edge(puzzle.area, edge)) return flaw_at(name, edge.cell, "is not in the room's outer wall");
    if (!used.insert(edge).second) return flaw_at(name, edge.cell, "shares its piece of wall");
  }
  return std::nullopt;
}

Flaw flaw_in_inner_edges(const Puzzle& puzzle) {
  std::vector<std::pair<std::string_view, EdgeId>> edges;
  edges.reserve(puzzle.railings.size() + puzzle.gates.size());
  for (const EdgeId railing : puzzle.railings) edges.emplace_back("railing", railing);
  for (const PuzzleGate& gate : puzzle.gates) edges.emplace_back("gate", gate.edge);
  std::set<std::pair<Cell, Cell>> used;
  for (const auto& [name, edge] : edges) {
    const Cell beyond = edge.cell + edge.side;
    if (!puzzle.area.contains(edge.cell) || !puzzle.area.contains(beyond))
      return flaw_at(name, edge.cell, "is not between two cells of the room");
    if (!used.insert(std::minmax(edge.cell, beyond)).second)
      return flaw_at(name, edge.cell, "shares its edge with a railing or a gate");
  }
  return std::nullopt;
}

Flaw flaw_in_cells(const Puzzle& puzzle) {
  std::vector<std::pair<std::string_view, Cell>> things{{"entrance", puzzle.entrance.cell},
                                                        {"goal", puzzle.goal}};
  for (const PuzzlePart& part : puzzle.parts) things.emplace_back(name_of(part.kind), part.cell);
  for (const Cell cell : puzzle.rough) things.emplace_back("rough ground", cell);
  if (puzzle.sentinel) things.emplace_back("sentinel", *puzzle.sentinel);
  std::set<Cell> used;
  for (const auto& [name, cell] : things) {
    if (!puzzle.area.contains(cell)) return flaw_at(name, cell, "is outside the room");
    if (!used.insert(cell).second) return flaw_at(name, cell, "shares its cell");
  }
  return std::nullopt;
}

Flaw flaw_in_family(const Puzzle& puzzle) {
  for (const PuzzlePart& part : puzzle.parts) {
    if (!belongs_in(puzzle, part.kind))
      return flaw_at(name_of(part.kind), part.cell, "does not belong in this kind of room");
    if (part.starts_on && puzzle.family == PuzzleFamily::clues)
      return flaw_at(name_of(part.kind), part.cell, "cannot start on in a room of clues");
  }
  const bool has_beam = puzzle.family == PuzzleFamily::mirrors;
  if (puzzle.lamp.has_value() != has_beam) return "a room of mirrors needs a lamp, and no other room has one";
  if (!has_beam && !puzzle.receivers.empty()) return "only a room of mirrors has receivers";
  if (puzzle.sentinel.has_value() != (puzzle.family == PuzzleFamily::sentinel))
    return "a sentinel's room needs a sentinel, and no other room has one";
  if (puzzle.family != PuzzleFamily::ice && !puzzle.rough.empty())
    return "only a room of ice has rough ground";
  if (puzzle.family != PuzzleFamily::clues && !puzzle.clues.empty()) return "only a room of clues has clues";
  return std::nullopt;
}

Flaw flaw_in_signs(const Puzzle& puzzle) {
  constexpr std::string_view not_its_own = "needs a sign of its own, from 0 to 5";
  std::set<int> of_parts;
  for (const PuzzlePart& part : puzzle.parts) {
    if (part.has_sign() && (!is_sign(part.sign) || !of_parts.insert(part.sign).second))
      return flaw_at(name_of(part.kind), part.cell, not_its_own);
  }
  std::set<int> of_receivers;
  for (const BeamReceiver& receiver : puzzle.receivers) {
    if (!is_sign(receiver.sign) || !of_receivers.insert(receiver.sign).second)
      return flaw_at("receiver", receiver.edge.cell, not_its_own);
  }
  for (const PuzzleGate& gate : puzzle.gates) {
    if (!(puzzle.lamp ? of_receivers : of_parts).contains(gate.sign))
      return flaw_at("gate", gate.edge.cell, fmt::format("follows sign {}, which nothing works", gate.sign));
  }
  return std::nullopt;
}

Flaw flaw_in_clues(const Puzzle& puzzle) {
  if (puzzle.family != PuzzleFamily::clues) return std::nullopt;
  const int size = riddle_size(puzzle);
  const auto is_too_high = [&](const PuzzlePart& part) { return part.has_sign() && part.sign >= size; };
  if (size < 2 || size > most_riddle_signs || std::ranges::any_of(puzzle.parts, is_too_high))
    return fmt::format("a room of clues needs 2 to {} levers or statues, with signs from 0 up",
                       most_riddle_signs);
  if (puzzle.riddle == Riddle::liars &&
      std::ranges::count(puzzle.parts, PuzzlePartKind::bell, &PuzzlePart::kind) != 1)
    return "a room of liars needs one bell";
  std::set<int> speakers;
  for (const Clue& clue : puzzle.clues) {
    const std::string_view form = name_of(clue.form);
    if (riddle_of(clue.form) != puzzle.riddle)
      return fmt::format("'{}' is no clue for a riddle of {}", form, name_of(puzzle.riddle));
    const std::set<int> named{clue.signs.begin(), clue.signs.end()};
    if (std::ssize(clue.signs) != signs_in(clue.form) || named.size() != clue.signs.size() ||
        *named.begin() < 0 || *named.rbegin() >= size)
      return fmt::format("'{}' needs {} different signs from 0 to {}", form, signs_in(clue.form), size - 1);
    if (puzzle.riddle == Riddle::liars && !speakers.insert(clue.signs.front()).second)
      return fmt::format("the statue of sign {} speaks twice", clue.signs.front());
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> flaw_in_parts(const Puzzle& puzzle) {
  if (puzzle.area.width > largest_puzzle_side || puzzle.area.height > largest_puzzle_side)
    return fmt::format("a puzzle room is at most {0}x{0} cells", largest_puzzle_side);
  for (const auto check : {flaw_in_outer_wall, flaw_in_inner_edges, flaw_in_cells, flaw_in_family,
                           flaw_in_signs, flaw_in_clues}) {
    if (Flaw flaw = check(puzzle)) return flaw;
  }
  return std::nullopt;
}

}  // namespace delvewick
