#pragma once

#include <cstddef>
#include <type_traits>
#include <vector>

#include "engine/core/geometry.h"

namespace delvewick {

/// One value for each cell of a rectangle.
template <class T>
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, const T& value = T{})
      : width_{width}, height_{height}, slots_(static_cast<std::size_t>(width) * height, Boxed{value}) {}

  int width() const { return width_; }
  int height() const { return height_; }
  Area area() const { return {0, 0, width_, height_}; }
  bool contains(Cell cell) const { return area().contains(cell); }

  T& operator[](Cell cell) { return slots_[cell.y * width_ + cell.x].value; }
  const T& operator[](Cell cell) const { return slots_[cell.y * width_ + cell.x].value; }

  /// The value at `cell`, or `outside` beyond the borders.
  T value_or(Cell cell, const T& outside) const { return contains(cell) ? (*this)[cell] : outside; }

  bool operator==(const Grid&) const = default;

 private:
  // The wrapper keeps Grid<bool> clear of std::vector's slow bit packing.
  struct Boxed {
    T value;
    bool operator==(const Boxed&) const = default;
  };

  int width_ = 0;
  int height_ = 0;
  std::vector<Boxed> slots_;
};

}  // namespace delvewick
