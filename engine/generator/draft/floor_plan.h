#pragma once

#include <optional>
#include <vector>

#include "engine/core/geometry.h"
#include "engine/generator/pattern.h"

namespace delvewick::generator {

enum class ShortcutKind : std::uint8_t { none, gate, teleporter };

/// A corridor that leads out of a wing to the lock that the wing's key opens.
struct WayBack {
  /// The step out of the wing's room.
  EdgeId door;
  /// The step into the old floor at its other end.
  EdgeId mouth;
};

/// A side branch that holds a key or a switch.
struct Wing {
  /// The site whose entry is the way into the branch.
  int root = 0;
  /// The site that holds the key.
  int site = 0;
  std::optional<WayBack> way_back;
};

struct LockPlan {
  /// The step through the lock.
  EdgeId door;
  /// One for each key or switch. With none, a single one may lie anywhere outside.
  std::vector<Wing> wings;
};

/// What a level's loops are for. Phase 1 deals it, phase 2 digs for it, and phase 4 hangs its doors.
struct FloorPlan {
  ShortcutKind shortcut = ShortcutKind::none;
  bool has_glimpse = false;
  bool wants_two_ways = false;
  /// A try is rejected if it has a site with a `prize`, and puts no key or switch there.
  bool insists_on_prize = false;
  /// With none, any lock is a plain one.
  std::optional<Pattern> lock_pattern;

  /// The site that the party arrives in, from which the spanning tree grows.
  int root = 0;
  /// For the `hub` pattern, the hub's site.
  int hub = 0;
  /// For a shortcut by a gate: the step through it from the arrival, and the step out of the goal's room.
  EdgeId shortcut_gate;
  EdgeId shortcut_door;
  /// The goal's lock first. Each later one guards the key of the one before.
  std::vector<LockPlan> locks;
  /// For `two_doors`: the step through the other way into the locked area.
  std::optional<EdgeId> second_door;
  /// The steps by which extra links lead out of the locked area.
  std::vector<EdgeId> exits;
  /// Doors of extra links. Each has a loop round it, so it may be made secret or one-way.
  std::vector<EdgeId> spare_doors;

  /// For `two_ways`: the cells that only the short way takes, in order, and those that only the long one
  /// does.
  std::vector<Cell> short_way;
  std::vector<Cell> long_way;
};

}  // namespace delvewick::generator
