#pragma once

#include <bit>
#include <cstdint>

#include "engine/dungeon/maze.h"

namespace delvewick {

/// A set of a cell's four sides. A search that works on whole sets avoids a branch for each side, which in a
/// maze is often mispredicted.
class Sides {
 public:
  Sides() = default;

  template <class Holds>
  static Sides where(const Holds& holds) {
    unsigned bits = 0;
    for (const Direction side : directions) bits |= static_cast<unsigned>(holds(side)) << index_of(side);
    return Sides{bits};
  }

  bool has(Direction side) const { return (bits_ & bit(side)) != 0; }
  void add(Direction side) { bits_ |= bit(side); }
  void remove(Direction side) { bits_ &= static_cast<std::uint8_t>(~bit(side)); }
  Sides with(Sides others) const { return Sides{unsigned{bits_} | others.bits_}; }
  Sides without(Sides others) const { return Sides{bits_ & ~unsigned{others.bits_}}; }
  Sides among(Sides others) const { return Sides{unsigned{bits_} & others.bits_}; }
  bool empty() const { return bits_ == 0; }
  int count() const { return (bits_ & 1) + (bits_ >> 1 & 1) + (bits_ >> 2 & 1) + (bits_ >> 3); }

  /// The adjacent cell if the side is in the set, and otherwise the cell itself.
  Cell step(Cell cell, Direction side) const {
    const int steps = bits_ >> index_of(side) & 1;
    return {cell.x + steps * offset_of(side).x, cell.y + steps * offset_of(side).y};
  }

  /// Visits the sides clockwise from north: `for (Direction side : sides)`.
  struct Iterator {
    unsigned left = 0;

    Direction operator*() const { return static_cast<Direction>(std::countr_zero(left)); }
    Iterator& operator++() {
      left &= left - 1;
      return *this;
    }
    bool operator==(const Iterator&) const = default;
  };
  friend Iterator begin(Sides sides) { return {sides.bits_}; }
  friend Iterator end(Sides) { return {}; }

 private:
  explicit Sides(unsigned bits) : bits_{static_cast<std::uint8_t>(bits)} {}
  static std::uint8_t bit(Direction side) { return static_cast<std::uint8_t>(1U << index_of(side)); }

  std::uint8_t bits_ = 0;
};

/// The sides of a cell that are not plain walls.
struct CellEdges {
  /// Openings to `cell + side`.
  Sides open;
  /// Those that need a closer look: doors, gates, one-way walls, and the openings of a maze that wraps.
  Sides other;
};

inline CellEdges edges_round(const Maze& maze, Cell cell) {
  // A maze stores its plain wall once, so the address tells it from a one-way wall.
  const Edge* const wall = &maze.edge({{-1, -1}});
  const Sides ways = Sides::where([&](Direction side) { return &maze.edge({cell, side}) != wall; });
  if (maze.wraps()) return {{}, ways};
  const Sides open = Sides::where([&](Direction side) { return is<Opening>(maze.edge({cell, side})); });
  return {open, ways.without(open)};
}

}  // namespace delvewick
