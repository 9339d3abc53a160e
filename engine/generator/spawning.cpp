#include "engine/generator/spawning.h"

#include <algorithm>
#include <cstdlib>

#include "engine/dungeon/spawn_rule.h"

namespace delvewick::generator {
namespace {

// In the order of Rarity.
constexpr std::array<int, count_of<Rarity>> full_rarity_weights{50, 30, 20};

int weight_within_rarity(const SpawnEntry& kind, int level_sought, std::string_view theme) {
  constexpr std::array nearness{24, 18, 10, 4, 2, 1};
  const int weight =
      nearness[std::min<std::size_t>(std::abs(kind.level - level_sought), nearness.size() - 1)];
  if (kind.theme.empty()) return 4 * weight;
  return kind.theme == theme ? 10 * weight : weight;
}

}  // namespace

bool may_spawn(const SpawnEntry& kind, int depth) {
  return !kind.is_boss && !kind.is_stalker && level_may_spawn(kind.level, depth);
}

const SpawnEntry* stalker_at(const Tables& tables, std::string_view seed, int depth) {
  std::vector<const SpawnEntry*> candidates;
  for (const BossEntry& stalker : tables.stalkers) {
    if (stalker.depth != depth) continue;
    const auto kind = std::ranges::find(tables.monsters, stalker.type, &SpawnEntry::type);
    // A mod may have changed the monster since the campaign named it.
    if (kind != tables.monsters.end() && kind->is_stalker && level_may_spawn(kind->level, depth))
      candidates.push_back(&*kind);
  }
  return candidates.empty() ? nullptr : Random::stream(seed, "stalker", depth).pick(candidates);
}

Spawner::Spawner(const Tables& tables, int depth, std::string_view theme, const Roster& roster) {
  // In the endless depths no monster matches the depth, so the strongest kinds are the best match.
  int strongest = 1;
  for (const SpawnEntry& kind : tables.monsters) {
    if (!kind.is_boss && !kind.is_stalker) strongest = std::max(strongest, kind.level);
  }
  for (Pool& pool : pools_) {
    pool.kinds.reserve(tables.monsters.size());
    pool.weights.reserve(tables.monsters.size());
  }
  for (const SpawnEntry& kind : tables.monsters) {
    if (!may_spawn(kind, depth) || !roster.has(kind.alternate)) continue;
    const std::size_t rarity = index_of(kind.rarity);
    pools_[rarity].kinds.push_back(&kind);
    pools_[rarity].weights.push_back(weight_within_rarity(kind, std::min(depth, strongest), theme));
    rarity_weights_[rarity] = full_rarity_weights[rarity];
  }
}

const SpawnEntry* Spawner::draw(Random& random) const {
  if (std::ranges::max(rarity_weights_) == 0) return nullptr;
  const Pool& pool = pools_[random.weighted(rarity_weights_)];
  return pool.kinds[random.weighted(pool.weights)];
}

}  // namespace delvewick::generator
