#pragma once

#include <array>
#include <string_view>

#include <algorithm>
#include <optional>
#include "engine/core/image.h"
#include "engine/dungeon/puzzle.h"

namespace delvewick::view {

struct PuzzleSign {
  /// Its phrase is `puzzle_sign.ID`.
  std::string_view id;
  /// In art/puzzles.
  std::string_view picture;
  Color color;
};

inline constexpr std::array<PuzzleSign, puzzle_signs> puzzle_sign_looks{
    {{"sun", "sign_sun", rgb(0xffd030)},
     {"moon", "sign_moon", rgb(0x7ca0ff)},
     {"leaf", "sign_leaf", rgb(0x58e058)},
     {"heart", "sign_heart", rgb(0xff5858)},
     {"star", "sign_star", rgb(0xd888ff)},
     {"crown", "sign_crown", rgb(0x30e8d8)}}};

/// The cell of the lever, plate or receiver that works the gates of this sign. A room of clues has none.
inline std::optional<Cell> cell_that_works(const Puzzle& puzzle, int sign) {
  if (puzzle.family == PuzzleFamily::clues) return std::nullopt;
  for (const BeamReceiver& receiver : puzzle.receivers) {
    if (receiver.sign == sign) return receiver.edge.cell;
  }
  for (const PuzzlePart& part : puzzle.parts) {
    if (part.sign == sign && part.kind != PuzzlePartKind::mirror) return part.cell;
  }
  return std::nullopt;
}

/// A mirror does not, nor does a plate that works no gate and only holds a stone.
inline bool shows_its_sign(const Puzzle& puzzle, const PuzzlePart& part) {
  if (part.kind == PuzzlePartKind::plate)
    return std::ranges::count(puzzle.gates, part.sign, &PuzzleGate::sign) > 0;
  return part.has_sign() && part.kind != PuzzlePartKind::mirror;
}

}  // namespace delvewick::view
