#include "game/rules/queries/heroes.h"

#include <algorithm>

namespace delvewick::game {
namespace {

void add_gear(CombatStats& combat_stats, const ItemKind& kind, int enchantment) {
  const bool is_weapon = kind.category == Category::weapon;
  combat_stats.armour_class -= kind.stats[Stat::armour] + (is_weapon ? 0 : enchantment);
  combat_stats.attack_bonus += kind.stats[Stat::attack] + (is_weapon ? enchantment : 0);
  combat_stats.damage.bonus += kind.stats[Stat::damage] + (is_weapon ? enchantment : 0);
  combat_stats.speed += kind.stats[Stat::speed];
  combat_stats.regeneration += kind.regeneration;
}

}  // namespace

const Weapon& weapon_of(const Content& content, const Hero& hero) {
  static const Weapon bare_hands;
  const std::optional<Item>& held = hero.gear[Slot::weapon];
  return held ? content.items[held->kind].weapon : bare_hands;
}

CombatStats combat_stats_of(const Content& content, const Hero& hero) {
  // Parts of a swing from several classes add up. Every small number divides this.
  constexpr int parts_of_a_swing = 2520;
  int swing_parts = 0;
  int attack_tenths = 0;
  for_each_class_of(content, hero, [&](const HeroClass& hero_class, int levels) {
    attack_tenths += levels * hero_class.attack_growth;
    if (hero_class.levels_per_swing > 0)
      swing_parts += levels * parts_of_a_swing / hero_class.levels_per_swing;
  });
  const Weapon& weapon = weapon_of(content, hero);
  const int strength = attribute_bonus(hero.attributes[Attribute::strength]);
  const int agility = attribute_bonus(hero.attributes[Attribute::agility]);

  CombatStats combat_stats;
  // Strength adds no damage to a weapon with reach.
  combat_stats.attack_bonus =
      content.tuning.base_attack_bonus + attack_tenths / 10 + (weapon.reach ? agility : strength);
  combat_stats.swings = 1 + swing_parts / parts_of_a_swing;
  combat_stats.damage = weapon.damage;
  combat_stats.damage.bonus += weapon.reach ? 0 : strength;
  combat_stats.reach = weapon.reach;
  combat_stats.speed = agility;
  for (const std::optional<Item>& worn : hero.gear.values) {
    if (worn) add_gear(combat_stats, content.items[worn->kind], worn->details.enchantment);
  }
  return combat_stats;
}

bool has_aptitude(const Content& content, const Hero& hero, Aptitude aptitude) {
  return content.classes[hero.hero_class].aptitudes.has(aptitude);
}

int aptitude_level(const Content& content, const Hero& hero, Aptitude aptitude) {
  int total = 0;
  for_each_class_of(content, hero, [&](const HeroClass& hero_class, int levels) {
    if (hero_class.aptitudes.has(aptitude)) total += levels;
  });
  return total;
}

std::optional<int> best_at(Situation situation, Aptitude aptitude) {
  const std::vector<Hero>& heroes = situation.state.party.heroes;
  std::optional<int> best;
  for (int index = 0; index < std::ssize(heroes); ++index) {
    const Hero& hero = heroes[index];
    if (!can_act(hero.statuses) || !has_aptitude(situation.content, hero, aptitude)) continue;
    if (!best || aptitude_level(situation.content, hero, aptitude) >
                     aptitude_level(situation.content, heroes[*best], aptitude))
      best = index;
  }
  return best;
}

int back_row_start(std::span<const Hero> heroes) {
  int place = 0;
  for (int standing = 0; standing < row_size && place < std::ssize(heroes); ++place)
    standing += is_standing(heroes[place].statuses) ? 1 : 0;
  return place;
}

bool in_front_row(const Party& party, int hero) { return hero < back_row_start(party.heroes); }

bool is_blessed(Situation situation, Blessing blessing) {
  return situation.state.party.blessings[blessing] > 0 || wears_blessing(situation, blessing);
}

bool wears_blessing(Situation situation, Blessing blessing) {
  for (const Hero& hero : situation.state.party.heroes) {
    if (!is_standing(hero.statuses)) continue;
    for (const std::optional<Item>& worn : hero.gear.values) {
      if (worn && situation.content.items[worn->kind].blessings.has(blessing)) return true;
    }
  }
  return false;
}

bool wears_a_curse(const Hero& hero) {
  return std::ranges::any_of(hero.gear.values,
                             [](const std::optional<Item>& worn) { return worn && worn->details.cursed; });
}

bool needs_rest(const Hero& hero) {
  return is_standing(hero.statuses) && (hero.hit_points < hero.max_hit_points ||
                                        hero.spell_points < hero.max_spell_points || !hero.statuses.empty());
}

}  // namespace delvewick::game
