#pragma once

#include <set>
#include <string>

#include "engine/core/result.h"
#include "engine/dungeon/level.h"
#include "game/designer/area/placement.h"

// A rectangle of a level with all that is in it, to be turned, mirrored and put down somewhere else.
namespace delvewick::designer {

struct Piece {
  /// The level that it came from, less the things outside it. The ground stays, for the sake of its border.
  Level level;
  Area source;
  Turning turning;
  /// The flags and keys that a copy must not rename, since something outside it sets them.
  std::set<std::string> shared_names;

  int width() const { return turning.swaps_axes() ? source.height : source.width; }
  int height() const { return turning.swaps_axes() ? source.width : source.height; }
  Placement placed_at(Cell corner) const { return {source, corner, turning}; }
};

/// `area` must be inside the level. A room or a puzzle goes along only if all of it is in the area.
Piece copy_piece(const Level& level, Area area);

/// A sentinel tells east and west from north and south, so a piece with its room takes only half turns.
bool holds_sentinel(const Piece& piece);
/// A quarter turn clockwise.
Piece turned_piece(Piece piece);
/// East and west change places.
Piece mirrored_piece(Piece piece);

/// Leaves solid rock. Call `clean_up_after_edit` afterwards.
void clear_area(Level& level, Area area);

enum class PieceNames : std::uint8_t {
  /// Every flag and key keeps its name, as for a move.
  kept,
  /// Those that belong to the piece get new names if the level has them already, so that a copy works on its
  /// own. Those of the wires that cross its border stay.
  fresh,
};

/// Replaces the rectangle whose north-west cell is `corner`. A level has one way up, one way down and one
/// goal, so the piece's are left out if the rest of the level has its own. Where the piece had rock beyond
/// its border and now has floor, the way is open unless something needs the wall. It fails if the piece does
/// not fit. Call `clean_up_after_edit` on the result.
Result<Level> paste_piece(const Level& level, const Piece& piece, Cell corner, PieceNames names);

/// Digs the cell beyond each door and gate of the piece's border, so that pasting it there keeps them.
void dig_doorsteps(Level& level, const Piece& piece, Cell corner);

/// Moves and turns an area within its level. Teleporters and hints that pointed into it follow. If the area
/// is the whole level, the level takes its new shape. Call `clean_up_after_edit` on the result.
Result<Level> moved_area(const Level& level, const Placement& placement);

}  // namespace delvewick::designer
