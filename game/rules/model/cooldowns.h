#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "game/content/passives.h"

namespace delvewick::game {

/// For a skill, a reaction or an ability that cannot be used again yet.
struct Cooldown {
  std::string key;
  int rounds = 1;
  bool operator==(const Cooldown&) const = default;
};
using Cooldowns = std::vector<Cooldown>;

inline int rounds_left(const Cooldowns& cooldowns, const std::string& key) {
  const auto found = std::ranges::find(cooldowns, key, &Cooldown::key);
  return found == cooldowns.end() ? 0 : found->rounds;
}

inline void start_cooldown(Cooldowns& cooldowns, const std::string& key, int rounds) {
  if (rounds > 0) cooldowns.push_back({key, rounds});
}

/// Takes rounds off those whose keys are wanted. What is allowed once a fight stays spent.
template <class IsWanted>
void shorten(Cooldowns& cooldowns, int rounds, const IsWanted& is_wanted) {
  for (Cooldown& cooldown : cooldowns) {
    if (cooldown.rounds < once_a_fight && is_wanted(cooldown.key)) cooldown.rounds -= rounds;
  }
  std::erase_if(cooldowns, [](const Cooldown& cooldown) { return cooldown.rounds <= 0; });
}

}  // namespace delvewick::game
