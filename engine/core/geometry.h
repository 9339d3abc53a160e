#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include "engine/core/names.h"

namespace delvewick {

/// In clockwise order.
enum class Direction : std::uint8_t { north, east, south, west };
constexpr auto names_of(Direction) { return names("north", "east", "south", "west"); }
inline constexpr auto directions = every<Direction>();

constexpr Direction turned(Direction from, int quarters_clockwise) {
  return static_cast<Direction>((static_cast<int>(from) + quarters_clockwise) & 3);
}
constexpr Direction right_of(Direction facing) { return turned(facing, 1); }
constexpr Direction opposite(Direction facing) { return turned(facing, 2); }
constexpr Direction left_of(Direction facing) { return turned(facing, 3); }
constexpr bool runs_east_west(Direction way) { return way == Direction::east || way == Direction::west; }

/// x grows east and y south. Cells sort in reading order.
struct Cell {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
  friend constexpr std::strong_ordering operator<=>(Cell a, Cell b) {
    return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
  }
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

// Inside the function, the table would be built on the stack at each call.
inline constexpr std::array<Cell, 4> direction_offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
constexpr Cell offset_of(Direction way) { return direction_offsets[index_of(way)]; }

/// The adjacent cell, ignoring borders. Use `Maze::beyond` where the level may wrap.
constexpr Cell operator+(Cell from, Direction way) { return from + offset_of(way); }

constexpr int manhattan_distance(Cell a, Cell b) {
  return (a.x > b.x ? a.x - b.x : b.x - a.x) + (a.y > b.y ? a.y - b.y : b.y - a.y);
}

/// One side of a cell, which is also the step that leaves the cell that way.
struct EdgeId {
  Cell cell;
  Direction side = Direction::north;

  friend constexpr auto operator<=>(const EdgeId&, const EdgeId&) = default;
};

/// A rectangle of cells.
struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  constexpr int size() const { return width * height; }
  constexpr Cell centre() const { return {x + width / 2, y + height / 2}; }
  constexpr bool contains(Cell cell) const {
    return cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height;
  }
  constexpr bool overlaps(const Area& other) const {
    return x < other.x + other.width && other.x < x + width && y < other.y + other.height &&
           other.y < y + height;
  }
  constexpr Area grown(int margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
  }
  friend constexpr bool operator==(const Area&, const Area&) = default;

  /// Visits the cells in reading order: `for (Cell cell : area)`.
  struct Iterator {
    Cell cell;
    int left = 0;
    int right = 0;

    constexpr Cell operator*() const { return cell; }
    constexpr Iterator& operator++() {
      if (++cell.x == right) cell = {left, cell.y + 1};
      return *this;
    }
    constexpr bool operator==(const Iterator& other) const { return cell == other.cell; }
  };
  constexpr Iterator begin() const { return {{x, y}, x, x + width}; }
  constexpr Iterator end() const { return {{x, width > 0 && height > 0 ? y + height : y}, x, x + width}; }
};

}  // namespace delvewick
