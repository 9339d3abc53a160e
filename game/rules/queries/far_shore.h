#pragma once

#include "game/rules/queries/surroundings.h"

// Things that the party sees across water, lava, a chasm or the like, and that may be a long walk away.
namespace delvewick::game {

/// Whether a cell that is in view would be hidden if every dressed cell were rock.
bool is_on_far_shore(Situation situation, Cell cell);

/// A group on a far shore that is not after the party is no reason to stop a trip, or not to camp.
bool is_out_of_the_way(Situation situation, const SeenGroup& group);

/// Whether every group in view passes for a chest, or is out of the way.
bool is_all_quiet(Situation situation, const std::vector<SeenGroup>& groups);

}  // namespace delvewick::game
