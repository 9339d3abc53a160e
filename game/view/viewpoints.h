#pragma once

#include <optional>

#include "engine/dungeon/level.h"

namespace delvewick::view {

/// A cell to stand on and a way to face.
struct Viewpoint {
  Cell cell;
  Direction facing = Direction::north;
};

/// `room` has the most open floor, `corridor` the longest straight one, and `boss` a step short of the boss.
enum class Vantage : std::uint8_t { arrival, room, corridor, boss };
constexpr auto names_of(Vantage) { return names("arrival", "room", "corridor", "boss"); }

/// None if the level has no such place. A room is seen from the entrance that shows most of it and of its
/// strongest light, or from within if that shows far more.
std::optional<Viewpoint> viewpoint_of(const Level& level, Vantage vantage);

/// The group that is fewest steps away, with every door open. Null if there is none.
const MonsterGroup* nearest_group(const Level& level, Cell from);
/// The last cell before `goal` on the way to it, facing it.
Viewpoint approach_to(const Level& level, Cell from, Cell goal);

}  // namespace delvewick::view
