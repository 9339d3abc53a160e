#pragma once

#include <utility>
#include <vector>

#include "engine/dungeon/sides.h"

namespace delvewick {

/// The queue of a breadth-first search, which takes each cell of a maze once.
class CellQueue {
 public:
  explicit CellQueue(const Maze& maze)
      : is_known_{maze.width(), maze.height()}, cells_(maze.area().size() + 1) {}

  std::size_t size() const { return size_; }
  Cell operator[](std::size_t index) const { return cells_[index]; }
  bool knows(Cell cell) const { return is_known_[cell]; }

  /// Makes the queue refuse the cell.
  void bar(Cell cell) { is_known_[cell] = true; }
  void add(Cell cell) {
    // To avoid a branch, every cell is written but only a new one is counted.
    cells_[size_] = cell;
    size_ += static_cast<std::size_t>(!std::exchange(is_known_[cell], true));
  }
  /// Adds the cells beyond these sides of one that it has.
  void add_beyond(Cell cell, Sides sides) {
    // All are read first, so that no read waits for a write.
    const Sides fresh = Sides::where([&](Direction side) { return !is_known_[sides.step(cell, side)]; });
    for (const Direction side : directions) {
      is_known_[sides.step(cell, side)] = true;
      cells_[size_] = cell + side;
      size_ += static_cast<std::size_t>(fresh.has(side));
    }
  }

  std::vector<Cell> cells() && {
    cells_.resize(size_);
    return std::move(cells_);
  }

 private:
  Grid<bool> is_known_;
  std::vector<Cell> cells_;
  std::size_t size_ = 0;
};

}  // namespace delvewick
