#pragma once

namespace delvewick::view {

/// Of a monster's picture, in cells.
struct FigureSize {
  float width = 0.6F;
  /// Above the floor.
  float top = 0.8F;

  bool operator==(const FigureSize&) const = default;
};

}  // namespace delvewick::view
