#pragma once

#include "engine/generator/draft/draft.h"

namespace delvewick::generator {

/// The draft's patterns and its kind of shortcut. They are dealt from the seed, so that a run meets each in
/// turn. A pattern that has failed for some tries gives way to the next, and in the end to a plain lock.
FloorPlan deal_floor_plan(const Draft& draft, const LevelSpec& spec);

/// A few other lock patterns that the level may have, and that need no special tree.
std::vector<Pattern> stand_ins_for(Pattern pattern, const LevelSpec& spec, Random& random);

/// One lock on depth 2, two on 3 and 4, and so on.
inline int most_locks_at(const LevelSpec& spec) {
  return std::min(spec.preset.locks.high, (spec.depth + 1) / 2);
}

}  // namespace delvewick::generator
