#pragma once

#include "game/view/architecture/shapes.h"
#include "game/view/site/survey.h"

namespace delvewick::view {

/// Measures from an edge's right-hand corner: along it, and back into the cell.
struct EdgeFrame {
  explicit EdgeFrame(EdgeId edge)
      : start{raycaster::corner_of(edge.cell + right_corner(edge.side))},
        leftward{raycaster::vector_of(left_of(edge.side))},
        inward{-raycaster::vector_of(edge.side)} {}

  raycaster::Vec2 at(float along, float back) const { return start + leftward * along + inward * back; }

  raycaster::Vec2 start;
  raycaster::Vec2 leftward;
  raycaster::Vec2 inward;
};

struct RaggedStrip {
  /// At each corner it comes from `least` to `least + reach` into the cell, and nowhere more than `most`.
  float least = 0;
  float reach = 0;
  float most = 0;
  /// How far it goes behind the edge.
  float behind = 0;
  /// Whether it runs on past that end, to meet the next strip round an outer corner.
  bool rounds_right = false;
  bool rounds_left = false;
  /// It uses this one and the next 31.
  int purpose = 0;
};

/// A polygon along an edge, with a ragged front that joins those of the edges on each side.
Polyline ragged_strip(const Survey& survey, EdgeId edge, const RaggedStrip& strip);

}  // namespace delvewick::view
