#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/dungeon/level.h"

// The proof that a level can be finished, and that no player can get stuck in it:
// 1. With secret doors as walls, the party can get from its arrival to the down stairs and the goal.
// 2. With secret doors found, it can reach every floor cell, key and switch.
// 3. From every state, with or without secrets, it can still reach the way up, the way down and the goal.
// 4. That takes in a party that forces locks, and one that leaves at any moment and comes back by either
//    stairs or a waystone. None of those is ever counted on as a way out.
// Levers and plates may close what was open, so "every state" is every setting of the flags that play can
// reach. Puzzle rooms are proved first, each alone.
namespace delvewick {

/// A step is about the work of trying one way out of one state.
inline constexpr int proof_step_budget = 40'000'000;

enum class FaultKind : std::uint8_t {
  missing_stairs,
  /// The two staircases share a cell, or stand side by side.
  crowded_stairs,
  /// A lock, gate or teleporter whose key or switch is not on the level.
  missing_opener,
  /// A trigger changes a name that is a key's.
  changes_key,
  behind_own_lock,
  needs_secret,
  unreachable,
  stranded,
  over_budget,
  broken_puzzle,
  // The remaining kinds come from `check_playable`, not from the proof itself.
  unknown_id,
  missing_picture,
  stale_hint,
  oversized_group,
  /// A lever, inscription, prop or light on a side that faces a dressed cell.
  missing_wall,
};

constexpr bool is_of_the_proof(FaultKind kind) {
  return kind != FaultKind::unknown_id && kind != FaultKind::missing_picture &&
         kind != FaultKind::stale_hint && kind != FaultKind::oversized_group &&
         kind != FaultKind::missing_wall;
}

/// One move on the way to a dead end.
struct PartyMove {
  enum class Kind : std::uint8_t {
    step,
    use,
    force,
    /// Opens a lock from its free side, without going through.
    unlock,
    // The party leaves the level by any means, if it is on it, and comes to `cell`.
    come_down,
    climb_up,
    use_waystone,
  };
  Kind kind = Kind::step;
  Cell cell;
  /// The side of the cell that it leaves by, uses, forces or unlocks.
  Direction side = Direction::north;
};

struct Fault {
  FaultKind kind = FaultKind::unreachable;
  /// "key 'iron' at 4,7 lies behind its own door at 5,7".
  std::string words;
  /// The places to mark on a map.
  std::vector<Cell> cells;
  /// For a dead end, the way there from the arrival. `words` ends with it too.
  std::vector<PartyMove> moves;
};

struct Proof {
  std::vector<Fault> faults;
  int states = 0;
  std::int64_t steps = 0;

  bool holds() const { return faults.empty(); }
};

/// It knows of no other floor, so it takes the level as if it had no links. `prove_campaign` follows those.
Proof prove(const Level& level, int step_budget = proof_step_budget);

/// The checks of triggers and puzzle rooms alone, which hold wherever a party can go.
std::optional<Fault> find_broken_part(const Level& level);

}  // namespace delvewick
