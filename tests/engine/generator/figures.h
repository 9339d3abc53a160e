#pragma once

#include <string>
#include <vector>

#include "engine/metrics/metrics.h"

namespace delvewick::generator {

/// Each of the design's fixed figures that a level of a shipped preset misses. The numbers are written out
/// here and not taken from the presets, so that a change to either is caught.
std::vector<std::string> missed_figures(const Level& level, const Metrics& metrics);

}  // namespace delvewick::generator
