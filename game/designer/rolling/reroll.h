#pragma once

#include <atomic>
#include <span>

#include "game/designer/model/level_params.h"

namespace delvewick::designer {

/// A new level of the same size, depth, theme and district, generated round the `pins`, which keep all that
/// is in them and are joined to it. Of a few tries, it returns the first that passes the proof. If the pins
/// themselves break the proof, it returns the last.
Result<Level> rerolled(const Level& level, std::span<const Area> pins, GeneratorInputs inputs, Random& random,
                       const std::atomic<bool>& stop);

}  // namespace delvewick::designer
