#pragma once

#include <string>
#include <variant>
#include <vector>

#include "engine/dungeon/level.h"
#include "game/designer/editing/spot.h"

// Links between keys or switches and the things that they open.
namespace delvewick::designer {

/// From a key to a door, or from a switch or a trigger to a gate, a teleporter or a trap.
struct Link {
  std::string id;
  Cell opener;
  std::variant<EdgeId, Cell> target;

  bool operator==(const Link&) const = default;
};

std::vector<Link> links_of(const Level& level);

/// Links two things, in either order: a key and an edge, which becomes its door; a switch and a teleporter, a
/// trap, or an edge, which becomes its gate; or a teleporter and its destination. Linking a switch again
/// unlinks it. A trigger counts as a switch, by the first flag that it changes. Throws a Failure if the two
/// cannot be linked.
void link(Level& level, Spot one, Spot other);

/// Renames the key, and updates every door that it opens.
void rename_key(Level& level, const KeyId& from, const KeyId& to);

// A new lock is given a key that opens nothing yet, and a new key a lock that lacks one, so painting the two
// in either order links them. Failing that, each gets a new name.
KeyId key_for_new_lock(const Level& level);
KeyId id_for_new_key(const Level& level);
SwitchId switch_for_new_gate(const Level& level);
SwitchId id_for_new_switch(const Level& level);

/// The way across this edge that leads back towards the arrival. A lock that opens freely that way cannot
/// strand a party that falls in behind it.
std::optional<Direction> way_back(const Level& level, EdgeId id);

}  // namespace delvewick::designer
