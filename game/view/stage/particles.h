#pragma once

#include "game/view/stage/spectacle.h"

namespace delvewick::view {

/// A cloud of sparks. It has no state: the same fields always give the same sparks.
struct Sparks {
  /// The middle and half the size of the box in which they start.
  Vec3 from{};
  Vec3 spread{};
  /// How far they all travel in their lives, and the most that each strays from that.
  Vec3 drift{};
  float scatter = 0;
  Rgb color{};
  int count = 16;
  float radius = 0.012F;
  /// Tells one cloud from another.
  int seed = 0;
};

/// From -1 to 1, evenly spread.
float noise_of(int seed, int index);

/// Sparks that fly out together. `age` runs from 0 to 1.
void add_burst(const Sparks& sparks, float age, Spectacle& spectacle);
/// Sparks that keep coming. Each lives for 1 of `time`.
void add_stream(const Sparks& sparks, double time, Spectacle& spectacle);

}  // namespace delvewick::view
