#pragma once

#include "engine/generator/draft/distance_map.h"
#include "engine/generator/phases/phases.h"
#include "engine/generator/phases/tunneller.h"

namespace delvewick::generator {

/// Chooses the locked area and the wings that the plan's lock pattern needs, on a draft that is a tree, and
/// digs the loops that lead back from them. It sets `lock_tiers`.
Verdict plan_locks(Draft& draft, const LevelSpec& spec, Tunneller& tunneller, const StairDistances& walks,
                   Random& random);

/// Whether this try must put a key or a switch in a puzzle.
bool wants_prize(const Draft& draft);

/// The most steps over old ground between a key or a switch and its door.
inline int longest_way_to_a_door(const Draft& draft) {
  return std::max(16, 2 * std::max(draft.cell_infos.width(), draft.cell_infos.height()) / 3);
}

/// A way back ends at most this many steps from its lock.
inline constexpr int longest_tail = 6;

}  // namespace delvewick::generator
