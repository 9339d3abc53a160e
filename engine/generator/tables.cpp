#include "engine/generator/tables.h"

#include <algorithm>

#include "engine/core/random.h"

namespace delvewick::generator {

ThemeEntry theme_entry_at(const std::vector<ThemeEntry>& themes, int depth) {
  const ThemeEntry* current = nullptr;
  for (const ThemeEntry& theme : themes) {
    if (theme.first_depth <= depth && (current == nullptr || theme.first_depth > current->first_depth))
      current = &theme;
  }
  if (current) return *current;
  return themes.empty() ? ThemeEntry{} : themes.front();
}

std::string theme_at(const Tables& tables, int depth) { return theme_entry_at(tables.themes, depth).name; }

const SpawnEntry* boss_at(const Tables& tables, std::string_view seed, int depth) {
  std::vector<const SpawnEntry*> candidates;
  for (const BossEntry& boss : tables.bosses) {
    if (boss.depth != depth) continue;
    const auto kind = std::ranges::find(tables.monsters, boss.type, &SpawnEntry::type);
    if (kind != tables.monsters.end()) candidates.push_back(&*kind);
  }
  if (candidates.size() <= 1) return candidates.empty() ? nullptr : candidates.front();
  return Random::stream(seed, "boss", depth).pick(candidates);
}

}  // namespace delvewick::generator
