#pragma once

#include <optional>
#include <string>

#include "engine/metrics/metrics.h"
#include "game/designer/model/level_params.h"

namespace delvewick::designer {

/// What a preset, or the rules of level design, ask of a metric. In the metric's own units.
struct Target {
  int least = 0;
  /// Not set if exceeding the target is harmless, as when vaults add their own traps.
  std::optional<int> most;

  bool is_met_by(int value) const { return value >= least && value <= most.value_or(value); }
  bool operator==(const Target&) const = default;
};

std::optional<Target> target_for(const Metric& metric, const GeneratorInputs& inputs, const Level& level);

/// "6-9", "3+" or "1".
std::string target_text(const Target& target, const Metric& metric);

}  // namespace delvewick::designer
