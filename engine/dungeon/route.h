#pragma once

#include <optional>
#include <vector>

#include "engine/dungeon/passage.h"

namespace delvewick {

/// Each step leaves `cell` by `side`. A shut door on the way has to be opened first, and after a step onto
/// a woken teleporter the next one starts from its far end. Traps and monsters are ignored.
using Route = std::vector<EdgeId>;

/// The shortest walk, fetching keys and throwing switches as needed. None if there is no way, or if the
/// keys and switches can be fetched in too many orders to compare.
std::optional<Route> find_route(const Level& level, Cell from, Cell to, const Progress& progress = {},
                                Secrets secrets = Secrets::as_walls);

/// From the arrival to the goal, with no secrets.
std::optional<Route> route_to_goal(const Level& level);

}  // namespace delvewick
