#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "engine/core/random.h"
#include "engine/generator/tables.h"

namespace delvewick::generator {

/// How many monster groups a level starts with, its boss aside.
constexpr int group_count(int depth) { return depth < 9 ? 2 * depth + 3 : 20; }

bool may_spawn(const SpawnEntry& kind, int depth);

/// The stalker of a depth, or null. Of several, the seed picks one.
const SpawnEntry* stalker_at(const Tables& tables, std::string_view seed, int depth);

/// Draws the kinds of monster for one depth: first a rarity, then a kind of that rarity.
class Spawner {
 public:
  Spawner(const Tables& tables, int depth, std::string_view theme, const Roster& roster);

  /// Null if nothing may spawn at this depth.
  const SpawnEntry* draw(Random& random) const;

 private:
  struct Pool {
    std::vector<const SpawnEntry*> kinds;
    std::vector<int> weights;
  };

  std::array<Pool, count_of<Rarity>> pools_;
  std::array<int, count_of<Rarity>> rarity_weights_{};
};

}  // namespace delvewick::generator
