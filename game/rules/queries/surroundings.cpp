#include "game/rules/queries/surroundings.h"

#include <algorithm>

#include "engine/dungeon/passage.h"
#include "engine/dungeon/sight.h"
#include "game/rules/model/arithmetic.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"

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
    const bool true_sight = is_blessed(now, Blessing::true_sight);
    if (kind.traits.has(Trait::unseen) && !true_sight) continue;
    seen.push_back({group.cell, kind.id, group.activity, group.facing, group.boss,
                    is_hidden_mimic(now.content, group) && !true_sight});
  }
  return seen;
}

bool is_hidden_mimic(const Content& content, const MonsterGroup& group) {
  return group.members.empty() && content.monsters[{group.type}].traits.has(Trait::mimic);
}

int danger_percent(Situation now) {
  return std::min(100, now.state.danger * 100 / now.content.tuning.full_danger);
}

const Theme& theme_of_level(const Content& content, const Level& level) {
  const Theme* named = content.themes.find({level.theme});
  return named ? *named : theme_at(content, level.depth);
}

const Theme& theme_of_level(Situation now, int depth) {
  return theme_of_level(now.content, now.state.levels.at(depth).level);
}

const Theme& theme_here(Situation now) { return theme_of_level(now, now.state.depth); }

std::optional<Cell> open_cell_ahead(const State& state) {
  const LevelState& here = state.here();
  const Edge edge = apparent_edge(here.level.maze, edge_ahead(state), here.knowledge);
  const Cell ahead = here.level.maze.beyond(edge_ahead(state));
  // Things can be reached through an open doorway from either side, or reaching would reveal that it is
  // one-way.
  const bool open = lets_sight_through(edge) &&
                    (is<Door>(edge) || passage(edge, state.facing, here.progress) == Passage::clear);
  return open && here.knowledge.has_explored(ahead) ? std::optional{ahead} : std::nullopt;
}

int disarm_chance(Situation now) {
  const int unskilled = now.content.tuning.disarm_chance;
  const std::optional<int> thief = best_at(now, Talent::thievery);
  if (!thief) return clamp_chance(unskilled);
  const Hero& hero = now.state.party.heroes[*thief];
  return clamp_chance(2 * unskilled +
                      3 * (talent_level(now.content, hero, Talent::thievery) - now.state.depth +
                           attribute_bonus(hero.attributes[Attribute::agility])));
}

int inspect_chance(Situation now) {
  // A trap is easier to see than to disarm.
  constexpr int spotting_bonus = 20;
  return clamp_chance(disarm_chance(now) + spotting_bonus);
}

std::optional<int> group_at(const Level& level, Cell cell) {
  const auto group = std::ranges::find(level.monsters, cell, &MonsterGroup::cell);
  if (group == level.monsters.end()) return std::nullopt;
  return static_cast<int>(group - level.monsters.begin());
}

int camp_ambush_chance(Situation now) {
  // Carrying the Amulet adds this much danger, for its hunters.
  constexpr int danger_of_amulet = 6;
  if (!now.content.tuning.monsters_come || is_blessed(now, Blessing::stealth)) return 0;
  const int danger = 1 + now.state.here().level.zones.value_or(now.state.cell, 0) +
                     (now.state.party.has_amulet ? danger_of_amulet : 0);
  return std::min(danger * now.content.tuning.camp_ambush_chance, 100);
}

}  // namespace delvewick::game
