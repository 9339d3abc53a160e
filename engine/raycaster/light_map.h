#pragma once

#include <array>

#include "engine/raycaster/render_grid.h"

namespace delvewick::raycaster {

/// The light at a point, not counting the party's torch.
struct LocalLight {
  Rgb lamps{};
  /// Scales all light: less than 1 near walls, and 0 on a dark cell.
  float openness = 1;
};

/// The openness at the foot of a straight wall.
inline constexpr float openness_by_wall = 0.56F;

/// The light over one cell. Cells share no samples, so none can leak through a wall.
struct LightPatch {
  static constexpr int size = 4;
  /// A sample is packed like a pixel: lamp light in these units as RGB, and openness as alpha.
  static constexpr float lamp_unit = 128;

  /// For each square, column by column, the samples at its `corners`: one load fetches all four.
  std::array<std::array<Pixel, 4>, static_cast<std::size_t>(size) * size> squares{};

  /// `place` runs from 0 to 1 across the cell.
  LocalLight at(Vec2 place) const;
};

/// Lamp light and corner shadows, cached for as long as the grid does not change.
class LightMap {
 public:
  void light(const RenderGrid& grid);

  const LightPatch& operator[](Cell cell) const { return patches_[cell]; }

 private:
  Grid<LightPatch> patches_{grid_side, grid_side};
};

}  // namespace delvewick::raycaster
