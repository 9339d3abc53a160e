#pragma once

#include <algorithm>
#include <vector>

#include "game/content/passives.h"

namespace delvewick::game {

/// `ashes` is a revival that went wrong, in Classic mode.
enum class Life { alive, dead, ashes };
constexpr auto names_of(Life) { return names("alive", "dead", "ashes"); }

struct ActiveStatus {
  StatusId kind;
  /// Rounds left, counting the present one; 0 for until it is cured.
  int turns = 0;
  int strength = 1;
  /// Copied from its kind, so that asking who can act needs no content.
  EnumSet<SpecialRule> rules;
  bool operator==(const ActiveStatus&) const = default;
};

/// The state of a hero or a monster, besides its points.
struct Statuses {
  Life life = Life::alive;
  /// In the order that they were gained. The dead have none.
  std::vector<ActiveStatus> active;

  bool is_dead() const { return life != Life::alive; }
  bool empty() const { return life == Life::alive && active.empty(); }
  /// Null if it is not among them.
  const ActiveStatus* find(const StatusId& kind) const {
    const auto found = std::ranges::find(active, kind, &ActiveStatus::kind);
    return found == active.end() ? nullptr : &*found;
  }
  bool has(const StatusId& kind) const { return find(kind) != nullptr; }
  bool has(SpecialRule rule) const {
    return std::ranges::any_of(active, [rule](const ActiveStatus& status) { return status.rules.has(rule); });
  }
  bool operator==(const Statuses&) const = default;
};

/// Neither dead nor stone.
inline bool is_standing(const Statuses& statuses) {
  return !statuses.is_dead() && !statuses.has(SpecialRule::petrified);
}
inline bool can_act(const Statuses& statuses) {
  return is_standing(statuses) && !statuses.has(SpecialRule::helpless);
}

}  // namespace delvewick::game
