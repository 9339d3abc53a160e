#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/designer/model/level_params.h"

namespace delvewick::designer {

/// What one level has that an earlier one lacked.
struct Additions {
  std::vector<Cell> cells;
  std::vector<EdgeId> edges;
  /// "212 floor cells, 7 rooms".
  std::string words;
};

Additions additions(const Level& before, const Level& after);

/// The level after one phase, or at the moment when a phase rejected it.
struct PhaseSnapshot {
  generator::GeneratorPhase phase = generator::GeneratorPhase::rooms;
  Level level;
  /// The phase's time; for a rejected try, the whole try's.
  double milliseconds = 0;
  Additions added;
  std::optional<generator::Rejection> rejection;
};

/// A record of how a level was generated.
struct Trace {
  static constexpr std::size_t most_rejections_kept = 12;

  /// The first rejected tries, then the eight phases of the one that passed, if any did.
  std::vector<PhaseSnapshot> snapshots;
  int rejected_tries = 0;
  double milliseconds = 0;
};

/// Generates, and records the making in `trace`, even if it fails. `after_each_phase` may throw to stop it.
Result<Level> generate_with_trace(const GeneratorInputs& inputs, std::string_view seed, Trace& trace,
                                  const std::function<void()>& after_each_phase = {});

}  // namespace delvewick::designer
