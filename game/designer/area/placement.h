#pragma once

#include "engine/dungeon/puzzle.h"

namespace delvewick::designer {

/// Which way round something is: mirrored from east to west if asked, and then turned clockwise.
struct Turning {
  int quarters = 0;
  bool is_mirrored = false;

  /// This, followed by more.
  Turning turned(int more) const { return {(quarters + more) & 3, is_mirrored}; }
  Turning mirrored() const { return {-quarters & 3, !is_mirrored}; }
  bool swaps_axes() const { return quarters % 2 == 1; }
  bool operator==(const Turning&) const = default;
};

/// Takes the places of a rectangle, and those round it, to where the rectangle is put down.
struct Placement {
  Area source;
  /// The north-west cell of where it goes.
  Cell corner;
  Turning turning;

  Area target() const { return of(source); }
  Cell of(Cell cell) const;
  Direction of(Direction way) const;
  EdgeId of(EdgeId id) const { return {of(id.cell), of(id.side)}; }
  Area of(Area area) const;
  std::optional<Direction> of(std::optional<Direction> way) const { return way ? of(*way) : way; }
  Edge of(Edge edge) const;
  /// A sentinel's room is another puzzle once its axes are swapped.
  Puzzle of(Puzzle puzzle) const;
  /// A cell of the source follows it, and any other stays.
  Cell follow(Cell cell) const { return source.contains(cell) ? of(cell) : cell; }
};

/// The cells that both have. It is empty if there are none.
Area overlap_of(Area one, Area other);
inline bool encloses(Area outer, Area inner) { return overlap_of(inner, outer) == inner; }

}  // namespace delvewick::designer
