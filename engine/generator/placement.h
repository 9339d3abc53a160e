#pragma once

#include <string>
#include <vector>

#include "engine/dungeon/trigger.h"

namespace delvewick::generator {

/// Where a placement would like to be. If there is no such place, any wall of a plain room will do.
enum class PlacementSpot : std::uint8_t { room, dead_end, arrival, stairs };
constexpr auto names_of(PlacementSpot) { return names("room", "dead_end", "arrival", "stairs"); }

/// A thing that the game wants on a level, such as a person with a quest. It stands against a wall, where the
/// party can walk without a secret door or a puzzle.
struct Placement {
  /// For messages.
  std::string id;
  PlacementSpot spot = PlacementSpot::room;
  /// If this vault fits the preset, the thing goes on its next free `E` instead.
  std::string vault;
  /// The generator gives them their cell and side.
  std::vector<Trigger> triggers;
  /// A level with no place for it is rejected. Otherwise it is left out.
  bool is_required = false;
};

}  // namespace delvewick::generator
