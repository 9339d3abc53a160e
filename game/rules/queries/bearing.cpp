#include "game/rules/queries/bearing.h"

#include <algorithm>

namespace delvewick::game {

Bearing bearing_of(const Level& level, Cell party, Cell target) {
  const auto along = [&](int apart, int extent) {
    return level.maze.wraps() ? (apart + extent + extent / 2) % extent - extent / 2 : apart;
  };
  const auto has_both = [&](const Area& room) { return room.contains(party) && room.contains(target); };
  return {{along(target.x - party.x, level.maze.width()), along(target.y - party.y, level.maze.height())},
          in_a_room(level, target),
          std::ranges::any_of(level.rooms, has_both)};
}

}  // namespace delvewick::game
