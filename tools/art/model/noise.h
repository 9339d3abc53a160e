#pragma once

#include "tools/art/model/space.h"

// Solid noise. Every value is from 0 to 1 and depends on the position alone.
namespace delvewick::art {

float lattice_value(int x, int y, int z);
Vec3 lattice_vector(int x, int y, int z);

/// Smooth, with features about one unit across.
float smooth_noise(Vec3 point);
/// Three octaves of it.
float cloudy_noise(Vec3 point);

struct NearestCell {
  float distance = 0;   ///< To the cell's seed.
  float to_border = 0;  ///< Zero between two cells.
  Vec3 offset{0};       ///< From the point to the seed.
  Vec3 chance{0};       ///< A random value that is constant within the cell.
};
NearestCell nearest_cell(Vec3 point);

}  // namespace delvewick::art
