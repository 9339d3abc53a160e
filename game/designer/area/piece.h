#pragma once

#include "engine/core/result.h"
#include "engine/dungeon/level.h"

// A rectangle of a level with all that is in it, to be turned, mirrored and put down somewhere else.
namespace delvewick::designer {

struct Piece {
  /// The rectangle with a margin of one cell, which holds only what the doors and walls of its border need.
  /// What is in it keeps its names.
  Level level;
  /// Where it was, and which way round. The teleporters and hints that point out of it go by these.
  Area source;
  int quarters = 0;
  bool is_mirrored = false;

  int width() const { return level.maze.width() - 2; }
  int height() const { return level.maze.height() - 2; }
};

/// `area` must be inside the level. A puzzle room goes along only if all of it is in the area.
Piece copy_piece(const Level& level, Area area);

/// A quarter turn clockwise.
Piece turned_piece(const Piece& piece);
/// East and west change places.
Piece mirrored_piece(const Piece& piece);

/// Leaves solid rock. Call `clean_up_after_edit` afterwards.
void clear_area(Level& level, Area area);

enum class PieceNames : std::uint8_t {
  /// Every flag and key keeps its name, as for a move.
  kept,
  /// Those that are both set and read inside the piece get new names if the level has them already, so that a
  /// copy works on its own.
  fresh,
};

/// Replaces the rectangle whose north-west cell is `corner`. A level has one way up, one way down and one
/// goal, so the piece's are left out if the rest of the level has its own. It fails if the piece does not fit.
/// Call `clean_up_after_edit` on the result.
Result<Level> paste_piece(const Level& level, const Piece& piece, Cell corner, PieceNames names);

}  // namespace delvewick::designer
