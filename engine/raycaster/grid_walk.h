#pragma once

#include <cmath>

#include "engine/raycaster/render_grid.h"

namespace delvewick::raycaster {

/// Follows the line `origin + t * direction` from cell to cell. Axis 0 is x, and 1 is y.
class GridWalk {
 public:
  GridWalk(Vec2 origin, Vec2 direction)
      : origin_{origin},
        direction_{off_axis(direction.x), off_axis(direction.y)},
        inverse_{1.0F / direction_},
        far_corner_{direction_.x > 0 ? 1 : 0, direction_.y > 0 ? 1 : 0},
        headings_{direction_.x > 0 ? Direction::east : Direction::west,
                  direction_.y > 0 ? Direction::south : Direction::north},
        cell_{cell_at(origin)},
        signs_{2.0F * far_corner_ - 1.0F} {}

  Cell cell() const { return cell_; }
  Vec2 direction() const { return direction_; }
  Vec2 at(float t) const { return origin_ + t * direction_; }
  Direction heading(int axis) const { return headings_[axis]; }
  Vec2 unit(int axis) const { return axis == 0 ? Vec2{signs_.x, 0} : Vec2{0, signs_.y}; }
  /// How much t it takes to cross one cell along an axis.
  float pace(int axis) const { return std::abs(inverse_[axis]); }

  /// The t at which it meets the two grid lines ahead.
  Vec2 exits() const { return (corner_of(cell_) + far_corner_ - origin_) * inverse_; }
  void step(int axis) { cell_ = cell_ + headings_[axis]; }

 private:
  // Nudges a zero component, so that no division needs a special case.
  static float off_axis(float component) { return std::abs(component) < 1e-5F ? 1e-5F : component; }

  Vec2 origin_;
  Vec2 direction_;
  Vec2 inverse_;
  Vec2 far_corner_;
  std::array<Direction, 2> headings_;
  Cell cell_;
  Vec2 signs_;
};

}  // namespace delvewick::raycaster
