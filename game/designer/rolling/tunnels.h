#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/dungeon/level.h"

// Joining a generated part of a level to the rest.
namespace delvewick::designer {

/// The sides of the area's cells that face out of it, in reading order.
std::vector<EdgeId> border_of(const Area& area);
/// Those that are not plain walls.
std::vector<EdgeId> ways_out_of(const Maze& maze, const Area& area);

/// Makes it floor, with walls all round, unless it is floor already.
void dig_walled(Level& level, Cell cell);

/// The fewest steps from one of `exits` to a floor cell that `is_wanted`, through plain rock outside the
/// `avoided` areas. Empty if there is no such way.
std::vector<EdgeId> find_tunnel(const Level& level, std::span<const EdgeId> exits,
                                std::span<const Area> avoided, const std::function<bool(Cell)>& is_wanted);
/// Digs those steps, with `door` on the first.
void dig_tunnel(Level& level, std::span<const EdgeId> steps, const Edge& door);

/// Whether a new way into this floor cell would keep to the level's design: it is in no puzzle room, and
/// nothing stands there.
bool may_tunnel_into(const Level& level, Cell cell);

/// Digs from one of `exits` to the nearest floor outside the area. Returns whether it could.
bool join_to_nearest_floor(Level& level, const Area& area, std::span<const EdgeId> exits, const Edge& door);

}  // namespace delvewick::designer
