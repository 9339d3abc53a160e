#pragma once

#include <algorithm>
#include <set>
#include <span>

#include "engine/dungeon/features.h"

namespace delvewick {

/// The keys taken and the switches thrown on one level. Neither can be undone.
struct Progress {
  std::set<KeyId> keys;
  std::set<SwitchId> switches;

  bool has_thrown_all(std::span<const SwitchId> needed) const {
    return std::ranges::all_of(needed, [this](const SwitchId& id) { return switches.contains(id); });
  }
  bool operator==(const Progress&) const = default;
};

inline bool is_raised(const Gate& gate, const Progress& progress) {
  // A gate that lists no switch has nothing to raise it.
  return !gate.switches.empty() && progress.has_thrown_all(gate.switches);
}

inline bool is_awake(const Teleporter& teleporter, const Progress& progress) {
  return progress.has_thrown_all(teleporter.switches);
}

inline bool is_armed(const Trap& trap, const Progress& progress) {
  return trap.switches.empty() || !progress.has_thrown_all(trap.switches);
}

}  // namespace delvewick
