#include "engine/generator/tables.h"

#include <algorithm>

#include "engine/core/random.h"
#include "engine/looks/district_order.h"

namespace delvewick::generator {
namespace {

const District* district_in_theme(const Tables& tables, std::string_view id, std::string_view theme) {
  const auto found = std::ranges::find(tables.districts, id, &District::id);
  return found != tables.districts.end() && found->theme == theme ? &*found : nullptr;
}

const District* district_named_for(const Tables& tables, int depth, std::string_view theme) {
  const auto place = std::ranges::find(tables.named_districts, depth, &DistrictPlace::depth);
  return place == tables.named_districts.end() ? nullptr : district_in_theme(tables, place->district, theme);
}

}  // namespace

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

const District& district_at(const Tables& tables, std::string_view seed, int depth, std::string_view wanted) {
  const std::string theme = theme_at(tables, depth);
  if (const District* named = district_named_for(tables, depth, theme)) return *named;
  if (const District* named = district_in_theme(tables, wanted, theme)) return *named;

  int first_depth = depth;
  std::size_t drawn = 0;
  for (int above = depth - 1; above >= 1; --above) {
    if (theme_at(tables, above) != theme) continue;
    first_depth = above;
    if (district_named_for(tables, above, theme) == nullptr) ++drawn;
  }
  std::vector<const District*> order = district_order(tables.districts, theme, seed, first_depth);
  if (order.empty()) return plain_district();
  std::ranges::stable_partition(order, [&](const District* district) {
    return std::ranges::count(tables.named_districts, district->id, &DistrictPlace::district) == 0;
  });
  return *order[drawn % order.size()];
}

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
