#pragma once

#include <string>
#include <vector>

#include "engine/dungeon/level.h"

// The proof that a level can be finished, and that no player can get stuck in it:
// 1. With secret doors as walls, the party can get from its arrival to the down stairs and the Amulet.
// 2. With secret doors found, it can reach every floor cell, key and switch.
// 3. From every state, with or without secrets, it can still reach the way up, the way down and the Amulet.
// 4. Rule 3 also holds from the down stairs with nothing, and from wherever a trap can send the party.
namespace delvewick {

/// A state is a region of the level together with a set of keys held and switches thrown.
inline constexpr int proof_state_budget = 1'000'000;

enum class FaultKind : std::uint8_t {
  missing_stairs,
  /// The two staircases share a cell, or stand side by side.
  crowded_stairs,
  /// A lock, gate or teleporter whose key or switch is not on the level.
  missing_opener,
  behind_own_lock,
  needs_secret,
  unreachable,
  stranded,
  over_budget,
};

struct Fault {
  FaultKind kind = FaultKind::unreachable;
  /// "key 'iron' at 4,7 lies behind its own door at 5,7".
  std::string words;
  /// The places to mark on a map.
  std::vector<Cell> cells;
};

struct Proof {
  std::vector<Fault> faults;
  int states = 0;

  bool holds() const { return faults.empty(); }
};

Proof prove(const Level& level, int state_budget = proof_state_budget);

/// Where a pit or a teleport trap may put the party, in reading order: the cells with no feature that it
/// can walk to from its arrival with no key, switch or secret. If there are none, the arrival itself.
std::vector<Cell> trap_landings(const Level& level);

}  // namespace delvewick
