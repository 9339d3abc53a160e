#include <algorithm>
#include <set>

#include "game/content/reading/reader.h"

namespace delvewick::game {
namespace {

// If two themes start on one depth the later one wins, so that a mod can take a theme's place.
std::vector<ThemeStart> amended_themes(const Content& content) {
  std::map<int, ThemeId> by_depth;
  for (const Theme& theme : content.themes) {
    if (theme.first_depth) by_depth[*theme.first_depth] = theme.id;
    for (const ThemeStart& start : content.outline.themes) {
      if (!theme.first_depth && start.theme == theme.id) by_depth[start.depth] = theme.id;
    }
  }
  std::vector<ThemeStart> starts;
  starts.reserve(by_depth.size());
  for (const auto& [depth, theme] : by_depth) starts.push_back({depth, theme});
  return starts;
}

// A `boss_depth` holds only if no earlier monster waits there, and then it holds alone.
std::vector<BossPlace> amended_bosses(const Content& content) {
  std::vector<BossPlace> bosses = content.outline.bosses;
  std::erase_if(bosses, [&](const BossPlace& boss) {
    const MonsterKind& kind = content.monsters[boss.monster];
    return !kind.is_boss() || kind.boss_depth.has_value();
  });
  std::set<int> taken;
  for (const MonsterKind& kind : content.monsters) {
    if (kind.boss_depth && !taken.contains(*kind.boss_depth)) {
      std::erase_if(bosses, [&](const BossPlace& boss) { return boss.depth == *kind.boss_depth; });
      bosses.push_back({*kind.boss_depth, kind.id});
    }
    for (const BossPlace& boss : bosses) {
      if (boss.monster == kind.id) taken.insert(boss.depth);
    }
  }
  return bosses;
}

}  // namespace

void amend_outline(Content& content) {
  content.outline.themes = amended_themes(content);
  content.outline.bosses = amended_bosses(content);
}

}  // namespace delvewick::game
