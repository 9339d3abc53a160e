#pragma once

#include <string>
#include <variant>
#include <vector>

#include "engine/dungeon/level.h"
#include "game/designer/editing/spot.h"

// Links between keys or switches and the things that they open.
namespace delvewick::designer {

/// From a key, a switch or a trigger to whatever reads it: a door, a gate, a teleporter, a trap, another
/// trigger or a conditional thing.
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

/// Whether a switch or a trigger is there.
bool can_start_wire(const Level& level, Spot spot);
/// The flag of the switch or the trigger there. A trigger that changes none is given an action that sets a
/// new one.
std::optional<FlagId> flag_to_wire(Level& level, Spot spot);
/// Makes the gate, teleporter or trap there need the flag, or stop needing it. Returns false if there is
/// none, and no edge on which to put a gate.
bool link_switch(Level& level, const SwitchId& lever, Spot to);

/// One that the brushes or the generator give, such as "lever_2". Such a flag is always its floor's own.
bool is_stock_flag_name(std::string_view name);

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
