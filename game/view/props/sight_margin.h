#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "game/view/site/site.h"

namespace delvewick::view {

/// The tiles that may be seen and those round them, from where a lamp or a wide prop may still show.
class SightMargin {
 public:
  /// Counts up to this many steps.
  static constexpr int widest = 6;

  SightMargin() { tiles_.reserve(std::size_t{raycaster::grid_side} * raycaster::grid_side); }

  void measure(const SitePlan& site, const raycaster::RenderGrid& grid);

  /// Whether something on the tile that reaches this far may show.
  bool shows(Cell tile, float reach) const {
    return steps_.contains(tile) && steps_[tile] <= widest && static_cast<float>(steps_[tile]) <= reach;
  }
  /// The open tiles within the margin, those in sight first.
  std::span<const Cell> tiles() const { return tiles_; }

 private:
  Grid<std::uint8_t> steps_{raycaster::grid_side, raycaster::grid_side};
  std::vector<Cell> tiles_;
};

}  // namespace delvewick::view
