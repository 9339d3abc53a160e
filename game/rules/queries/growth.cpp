#include <algorithm>

#include "game/rules/model/arithmetic.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/items.h"

namespace delvewick::game {
namespace {

int vitality_bonus(const Hero& hero) {
  return std::max(0, attribute_bonus(hero.attributes[Attribute::vitality]));
}

void learn_circles(const Content& content, Hero& hero, School school, int highest) {
  for (const Spell& spell : content.spells) {
    if (spell.school != school || spell.circle > highest) continue;
    if (std::ranges::find(hero.spells, spell.id) == hero.spells.end()) hero.spells.push_back(spell.id);
  }
}

}  // namespace

int experience_for_level(const Content& content, int level) {
  const std::vector<int>& totals = content.tuning.experience_levels;
  if (level <= 1) return 0;
  const auto beyond = level - 1 - std::ssize(totals);
  if (beyond <= 0) return totals[level - 2];
  return capped(totals.back() + std::int64_t{beyond} * (totals.back() - totals[totals.size() - 2]));
}

int experience_to_next_level(const Content& content, const Hero& hero) {
  return std::max(0, experience_for_level(content, hero.level + 1) - hero.experience);
}

std::vector<ClassId> classes_open_to(const Content& content, const Attributes& attributes) {
  std::vector<ClassId> open;
  for (const HeroClass& hero_class : content.classes) {
    if (qualifies(attributes, hero_class)) open.push_back(hero_class.id);
  }
  return open;
}

int levels_in_present_class(const Hero& hero) {
  int levels = hero.level;
  for (const ClassLevels& former : hero.former_classes) levels -= former.levels;
  return levels;
}

void set_hero_class(Hero& hero, const ClassId& hero_class) {
  if (const int levels = levels_in_present_class(hero); levels > 0)
    hero.former_classes.push_back({hero.hero_class, levels});
  std::erase_if(hero.former_classes,
                [&](const ClassLevels& former) { return former.hero_class == hero_class; });
  hero.hero_class = hero_class;
}

void learn_magic(const Content& content, Hero& hero) {
  int points = 0;
  EnumSet<School> studied;
  for_each_class_of(content, hero, [&](const HeroClass& hero_class, int class_levels) {
    for (const SpellProgression& progression : hero_class.schools) {
      const int levels = class_levels - progression.first_level + 1;
      if (levels <= 0) continue;
      points += levels * progression.points_per_level;
      studied.add(progression.school);
      learn_circles(content, hero, progression.school, 1 + (levels - 1) / progression.levels_per_circle);
    }
  });
  for (const School school : studied.list()) {
    const Attribute gift = school == School::mage ? Attribute::intelligence : Attribute::piety;
    points += std::max(0, attribute_bonus(hero.attributes[gift]));
  }
  if (points == 0) return;
  const int gain = std::max(0, points + content.tuning.starting_spell_points - hero.max_spell_points);
  hero.max_spell_points += gain;
  hero.spell_points += gain;
}

Hero make_hero(const Content& content, const HeroDesign& design) {
  const HeroClass& hero_class = content.classes[design.hero_class];
  Hero hero{design.name, design.race, design.hero_class, design.portrait, design.attributes};
  hero.max_hit_points = content.tuning.starting_hit_points + hero_class.hit_die + vitality_bonus(hero);
  hero.hit_points = hero.max_hit_points;
  for (const ItemId& id : hero_class.kit) {
    const ItemKind& kind = content.items[id];
    if (const auto slot = slot_for(kind.category)) hero.gear[*slot] = plain_item(kind);
  }
  learn_magic(content, hero);
  return hero;
}

void raise_level(const Content& content, Hero& hero, Random& random) {
  const HeroClass& hero_class = content.classes[hero.hero_class];
  ++hero.level;
  hero.attribute_points += content.tuning.attribute_points_per_level;
  // A roll counts as at least half the die, so that one unlucky level does not weaken a hero for the whole
  // game.
  const int rolled = random.between(1, hero_class.hit_die);
  const int gain = std::max(rolled, hero_class.hit_die / 2) + vitality_bonus(hero);
  hero.max_hit_points += gain;
  hero.hit_points += gain;
  if (hero.level % content.tuning.prime_attribute_levels == 0 &&
      hero.attributes[hero_class.prime] < highest_attribute)
    raise_attribute(content, hero, hero_class.prime);
  learn_magic(content, hero);
}

void train_to(const Content& content, Hero& hero, int level, Random& random) {
  while (hero.level < std::min(level, highest_level)) raise_level(content, hero, random);
  hero.experience = std::max(hero.experience, experience_for_level(content, hero.level));
}

void raise_attribute(const Content& content, Hero& hero, Attribute attribute) {
  // Counted for every level, so that putting the choice off costs nothing.
  const int before = vitality_bonus(hero);
  ++hero.attributes[attribute];
  const int gain = (vitality_bonus(hero) - before) * hero.level;
  hero.max_hit_points += gain;
  if (!hero.statuses.is_dead()) hero.hit_points += gain;
  learn_magic(content, hero);
}

}  // namespace delvewick::game
