#include "game/rules/queries/surroundings.h"

#include <algorithm>

#include "engine/dungeon/passage.h"
#include "engine/dungeon/sight.h"
#include "game/rules/model/arithmetic.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"
#include "game/rules/queries/puzzle_rooms.h"

namespace delvewick::game {

int light_radius(Situation situation) {
  const std::optional<Item>& light = situation.state.party.light;
  int radius = light ? std::max(1, radius_of(situation.content, *light)) : 1;
  if (const int magical = situation.content.tuning.spell_light_radius;
      radius < magical && is_blessed(situation, Blessing::light)) {
    radius = magical;
  }
  return std::min(radius, situation.content.tuning.most_light_radius);
}

std::vector<Cell> cells_in_view(Situation situation) {
  return visible_cells(situation.state.here().level, situation.state.cell, light_radius(situation));
}

std::vector<SeenGroup> groups_in_view(Situation situation, const std::vector<Cell>& view) {
  std::vector<SeenGroup> seen;
  for (const MonsterGroup& group : situation.state.here().level.monsters) {
    if (!std::ranges::binary_search(view, group.cell)) continue;
    const MonsterKind& kind = situation.content.monsters[{group.type}];
    const bool true_sight = is_blessed(situation, Blessing::true_sight);
    if (kind.traits.has(Trait::unseen) && !true_sight) continue;
    seen.push_back({group.cell, kind.id, group.activity, group.facing, group.boss,
                    is_hidden_mimic(situation.content, group) && !true_sight});
  }
  return seen;
}

bool is_hidden_mimic(const Content& content, const MonsterGroup& group) {
  return group.members.empty() && content.monsters[{group.type}].traits.has(Trait::mimic);
}

int danger_percent(Situation situation) {
  return std::min(100, situation.state.danger * 100 / situation.content.tuning.full_danger);
}

const Theme& theme_of_level(const Content& content, const Level& level) {
  const Theme* named = content.themes.find({level.theme});
  return named ? *named : theme_at(content, level.depth);
}

const Theme& theme_of_level(Situation situation, int depth) {
  return theme_of_level(situation.content, situation.state.levels.at(depth).level);
}

const Theme& theme_here(Situation situation) { return theme_of_level(situation, situation.state.depth); }

std::optional<Cell> open_cell_ahead(const State& state) {
  const LevelState& here = state.here();
  const Edge edge = apparent_edge(here.level.maze, edge_ahead(state), here.knowledge);
  const Cell ahead = here.level.maze.beyond(edge_ahead(state));
  // A puzzle's prize cannot be taken over a railing.
  if (is_in_unsolved_puzzle(here, ahead)) return std::nullopt;
  // Things can be reached through an open doorway from either side, or reaching would reveal that it is
  // one-way.
  const bool open = lets_sight_through(edge) &&
                    (is<Door>(edge) || passage(edge, state.facing, here.progress) == Passage::clear);
  return open && here.knowledge.has_explored(ahead) ? std::optional{ahead} : std::nullopt;
}

int disarm_chance(Situation situation) {
  const int unskilled = situation.content.tuning.disarm_chance;
  const std::optional<int> thief = best_at(situation, Aptitude::thievery);
  if (!thief) return clamp_chance(unskilled);
  const Hero& hero = situation.state.party.heroes[*thief];
  return clamp_chance(2 * unskilled +
                      3 * (aptitude_level(situation.content, hero, Aptitude::thievery) -
                           situation.state.depth + attribute_bonus(hero.attributes[Attribute::agility])));
}

int inspect_chance(Situation situation) {
  // A trap is easier to see than to disarm.
  constexpr int spotting_bonus = 20;
  return clamp_chance(disarm_chance(situation) + spotting_bonus);
}

std::optional<int> group_at(const Level& level, Cell cell) {
  const auto group = std::ranges::find(level.monsters, cell, &MonsterGroup::cell);
  if (group == level.monsters.end()) return std::nullopt;
  return static_cast<int>(group - level.monsters.begin());
}

int camp_ambush_chance(Situation situation) {
  // Carrying the goal adds this much danger, for its hunters.
  constexpr int danger_of_goal = 6;
  if (!situation.content.tuning.monsters_come || is_blessed(situation, Blessing::stealth)) return 0;
  const int danger = 1 + situation.state.here().level.zones.value_or(situation.state.cell, 0) +
                     (situation.state.party.has_goal ? danger_of_goal : 0);
  return std::min(danger * situation.content.tuning.camp_ambush_chance, 100);
}

}  // namespace delvewick::game
