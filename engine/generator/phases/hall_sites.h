#pragma once

#include <optional>

#include "engine/generator/phases/hall_plans.h"

namespace delvewick::generator {

/// A box for the hall's room, with space for its basin and porch. It is at `anchor` if that is given and
/// clear. The basin is narrowed if need be. An arrival with a gate goes beside the goal's room, which has its
/// corner.
std::optional<Area> find_hall_place(const Draft& draft, const LevelSpec& spec, RoomRequest& room, Anchor home,
                                    std::optional<Anchor> anchor, Random& random);

/// Digs the pier of a hall whose floor is dug, and keeps all else out of its basin and porch.
void reserve_hall(Draft& draft, Site& site);

}  // namespace delvewick::generator
