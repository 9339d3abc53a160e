#pragma once

#include <string>
#include <vector>

#include "engine/metrics/metrics.h"

namespace delvewick::generator {

/// Lists the design's fixed figures that a level misses. The numbers are written out here instead of read
/// from the presets, so that a change to either is caught.
std::vector<std::string> missed_figures(const Level& level, const Metrics& metrics);

}  // namespace delvewick::generator
