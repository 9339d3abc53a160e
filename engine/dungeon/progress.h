#pragma once

#include <algorithm>
#include <set>
#include <span>

#include <map>
#include "engine/dungeon/features.h"

namespace delvewick {

/// The state of one level's mechanisms.
struct Progress {
  /// The keys that have been taken. A key is never lost.
  std::set<KeyId> keys;
  /// Every flag that is on, whether a switch or a trigger set it.
  std::set<SwitchId> switches;
  /// The values of the flags that are above 1.
  std::map<FlagId, int> counters;

  int value_of(const FlagId& flag) const;
  /// Keeps the value between 0 and `largest_count`.
  void set(const FlagId& flag, int value);
  /// A name in the condition stands for its flag's value, or for 1 if it is a key that has been taken.
  bool satisfies(const Expression& condition) const;

  bool has_thrown_all(std::span<const SwitchId> needed) const {
    return std::ranges::all_of(needed, [this](const SwitchId& id) { return switches.contains(id); });
  }
  auto operator<=>(const Progress&) const = default;
};

inline bool is_raised(const Gate& gate, const Progress& progress) {
  if (gate.open_if.empty()) return !gate.switches.empty() && progress.has_thrown_all(gate.switches);
  return progress.has_thrown_all(gate.switches) && progress.satisfies(gate.open_if);
}

inline bool is_awake(const Teleporter& teleporter, const Progress& progress) {
  return progress.has_thrown_all(teleporter.switches);
}

inline bool is_armed(const Trap& trap, const Progress& progress) {
  return trap.switches.empty() || !progress.has_thrown_all(trap.switches);
}

}  // namespace delvewick
