#pragma once

#include <array>
#include <string_view>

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
     {"moon", "sign_moon", rgb(0x68b8ff)},
     {"leaf", "sign_leaf", rgb(0x58e058)},
     {"heart", "sign_heart", rgb(0xff5858)},
     {"star", "sign_star", rgb(0xd888ff)},
     {"crown", "sign_crown", rgb(0xf4f0e4)}}};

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

}  // namespace delvewick::view
