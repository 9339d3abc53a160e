#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/dungeon/edge.h"

// A puzzle room as data. The maze shows the room as it is once solved: a rectangle of open floor. Until then
// the railings, gates and parts listed here apply as well, by the rules in puzzle_rules.h.
namespace delvewick {

enum class PuzzleFamily : std::uint8_t { levers, weights, mirrors, ice, sentinel, clues };
constexpr auto names_of(PuzzleFamily) {
  return names("levers", "weights", "mirrors", "ice", "sentinel", "clues");
}

enum class PuzzleGrade : std::uint8_t { teaching, normal, hard };
constexpr auto names_of(PuzzleGrade) { return names("teaching", "normal", "hard"); }

/// What a room of clues asks: in which order to pull its levers, or which of its statues are honest.
enum class Riddle : std::uint8_t { order, liars };
constexpr auto names_of(Riddle) { return names("order", "liars"); }

inline constexpr int largest_puzzle_side = 8;
/// Parts and the gates that they work are matched by signs, numbered from 0.
inline constexpr int puzzle_signs = 6;
/// The most levers or statues in a room of clues.
inline constexpr int most_riddle_signs = 4;

/// A `bell` asks for the verdict on the statues. A `tablet` carries the clues to an order, and does nothing.
enum class PuzzlePartKind : std::uint8_t { lever, plate, mirror, statue, bell, tablet };
constexpr auto names_of(PuzzlePartKind) {
  return names("lever", "plate", "mirror", "statue", "bell", "tablet");
}

/// Something that the party uses from its cell, facing any way. It never blocks the cell.
struct PuzzlePart {
  PuzzlePartKind kind = PuzzlePartKind::lever;
  Cell cell;
  /// The wall or railing that it stands against; otherwise it is in the middle of the cell.
  std::optional<Direction> side;
  /// No two parts of a room share one. Bells and tablets have none.
  int sign = 0;
  /// A lever starts pulled, a plate with a stone on it, or a mirror like `\` and not like `/`.
  bool starts_on = false;

  bool has_sign() const { return kind != PuzzlePartKind::bell && kind != PuzzlePartKind::tablet; }
  bool operator==(const PuzzlePart&) const = default;
};

/// It follows the lever, plate or receiver of its sign. In a room of clues it stays shut until the answer.
struct PuzzleGate {
  EdgeId edge;
  int sign = 0;
  /// Otherwise it is open while its lever is not pulled.
  bool opens_when_on = true;
  bool operator==(const PuzzleGate&) const = default;
};

/// It is on while the beam ends on this piece of the outer wall.
struct BeamReceiver {
  EdgeId edge;
  int sign = 0;
  bool operator==(const BeamReceiver&) const = default;
};

enum class ClueForm : std::uint8_t {
  /// A is pulled some time before B.
  before,
  just_before,
  /// A and B are not pulled one after the other, either way round.
  apart,
  /// A is neither first nor last.
  inside,
  not_first,
  /// A is pulled some time between B and C, whichever of those is first.
  between,
  /// Statue A says: "B lies."
  lies,
  honest,
  /// A says: "B and C are both honest, or both lie."
  alike,
  /// A says: "At least one of B and C lies."
  either_lies,
  /// A says: "B and I both lie."
  both_lie,
  /// A says: "Exactly one of B and C lies."
  one_lies,
};
constexpr auto names_of(ClueForm) {
  return names("before", "just_before", "apart", "inside", "not_first", "between", "lies", "honest", "alike",
               "either_lies", "both_lie", "one_lies");
}

/// The game puts it into words. `signs` are A, B and C, as many as the form needs.
struct Clue {
  ClueForm form = ClueForm::before;
  std::vector<int> signs;
  bool operator==(const Clue&) const = default;
};

struct Puzzle {
  /// The flag that is set, for good, when the room is solved.
  FlagId flag;
  PuzzleFamily family = PuzzleFamily::levers;
  PuzzleGrade grade = PuzzleGrade::teaching;
  /// Only for `clues`.
  Riddle riddle = Riddle::order;
  Area area;
  /// The cell inside the door, and the side that the door is on.
  EdgeId entrance;
  /// Stepping on it solves the room. Its prize, if it has one, lies here.
  Cell goal;
  /// The side of `goal` that has a second door, if any.
  std::optional<Direction> exit;
  /// The floor cannot be finished without it, so the game offers a way past at a price.
  bool is_on_main_route = false;
  /// Of the best solution, and 0 for clues.
  int moves = 0;
  int reversals = 0;

  /// Inner walls. They stop the party and the sentinel, but neither sight nor the beam.
  std::vector<EdgeId> railings;
  std::vector<PuzzleGate> gates;
  std::vector<PuzzlePart> parts;
  /// The piece of the outer wall that the beam comes out of.
  std::optional<EdgeId> lamp;
  std::vector<BeamReceiver> receivers;
  /// The cells of an ice room that are not ice, besides the entrance and the goal.
  std::vector<Cell> rough;
  /// Where it starts.
  std::optional<Cell> sentinel;
  std::vector<Clue> clues;

  bool operator==(const Puzzle&) const = default;
};

}  // namespace delvewick
