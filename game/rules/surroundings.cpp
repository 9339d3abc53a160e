#include "game/rules/surroundings.h"

#include <algorithm>

#include "engine/dungeon/passage.h"
#include "engine/dungeon/sight.h"
#include "game/rules/arithmetic.h"
#include "game/rules/belongings/lights.h"
#include "game/rules/heroes.h"

namespace delvewick::game {

int light_radius(Situation now) {
  const std::optional<Item>& light = now.state.party.light;
  int radius = light ? std::max(1, radius_of(now.content, *light)) : 1;
  if (const int magical = now.content.tuning.spell_light_radius;
      radius < magical && is_blessed(now, Blessing::light)) {
    radius = magical;
  }
  return radius;
}

std::vector<Cell> cells_in_view(Situation now) {
  return visible_cells(now.state.here().level, now.state.cell, light_radius(now));
}

std::vector<SeenGroup> groups_in_view(Situation now, const std::vector<Cell>& view) {
  std::vector<SeenGroup> seen;
  for (const MonsterGroup& group : now.state.here().level.monsters) {
    if (!std::ranges::binary_search(view, group.cell)) continue;
    const MonsterKind& kind = now.content.monsters[{group.type}];
    const bool fooled =
        kind.traits.has_any({Trait::unseen, Trait::mimic}) && !is_blessed(now, Blessing::true_sight);
    if (fooled && kind.traits.has(Trait::unseen)) continue;
    // A mimic that has been fought once fools nobody.
    seen.push_back(
        {group.cell, kind.id, group.activity, group.facing, group.boss, fooled && group.members.empty()});
  }
  return seen;
}

int danger_percent(Situation now) {
  return std::min(100, now.state.danger * 100 / now.content.tuning.full_danger);
}

const Theme& theme_of_level(Situation now, int depth) {
  const Theme* named = now.content.themes.find({now.state.levels.at(depth).level.theme});
  return named ? *named : theme_at(now.content, depth);
}

const Theme& theme_here(Situation now) { return theme_of_level(now, now.state.depth); }

std::optional<Cell> open_cell_ahead(const State& state) {
  const LevelState& here = state.here();
  const Edge& edge = here.level.maze.edge(edge_ahead(state));
  const bool open = lets_sight_through(edge) && passage(edge, state.facing, here.progress) == Passage::clear;
  return open ? std::optional{here.level.maze.beyond(edge_ahead(state))} : std::nullopt;
}

int disarm_chance(Situation now) {
  const int unskilled = now.content.tuning.disarm_chance;
  const std::optional<int> thief = best_at(now, Talent::thievery);
  if (!thief) return uncertain(unskilled);
  const Hero& hero = now.state.party.heroes[*thief];
  return uncertain(2 * unskilled +
                   3 * (hero.level - now.state.depth + bonus_of(hero.attributes[Attribute::agility])));
}

}  // namespace delvewick::game
