#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/dungeon/level.h"

// The proof that a level can be finished, and that no player can get stuck in it:
// 1. With secret doors as walls, the party can get from its arrival to the down stairs and the Amulet.
// 2. With secret doors found, it can reach every floor cell, key and switch.
// 3. From every state, with or without secrets, it can still reach the way up, the way down and the Amulet.
// 4. That takes in a party that forces locks, and one that leaves at any moment and comes back by either
//    stairs or a waystone. None of those is ever counted on as a way out.
namespace delvewick {

/// A step is about the work of trying one way out of one state.
inline constexpr int proof_step_budget = 40'000'000;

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
  // The rest are found by the checks that go with the proof.
  unknown_id,
  missing_picture,
  stale_hint,
  oversized_group,
};

constexpr bool is_of_the_proof(FaultKind kind) {
  return kind != FaultKind::unknown_id && kind != FaultKind::missing_picture &&
         kind != FaultKind::stale_hint && kind != FaultKind::oversized_group;
}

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
  std::int64_t steps = 0;

  bool holds() const { return faults.empty(); }
};

Proof prove(const Level& level, int step_budget = proof_step_budget);

}  // namespace delvewick
