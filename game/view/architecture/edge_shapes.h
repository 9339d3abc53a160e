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

/// How a strip meets the next: an inner corner is filled in, and an outer one is kept close and rounded.
enum class StripEnd : std::uint8_t { straight, inner_corner, outer_corner };

struct RaggedStrip {
  /// At each corner it comes from `least` to `least + reach` into the cell, and nowhere more than `most`.
  float least = 0;
  float reach = 0;
  float most = 0;
  /// How far it goes behind the edge.
  float behind = 0;
  StripEnd right_end = StripEnd::straight;
  StripEnd left_end = StripEnd::straight;
  /// It uses this one and the next 31.
  int purpose = 0;
};

/// A polygon along an edge, with a ragged front that joins those of the edges on each side.
Polyline ragged_strip(const Survey& survey, EdgeId edge, const RaggedStrip& strip);

}  // namespace delvewick::view
