#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/rules/model/situation.h"

// Heroes' derived stats, and levelling up.
namespace delvewick::game {

/// From -2 at 3, through 0 at 9 to 11, to +3 at 18.
constexpr int attribute_bonus(int attribute) { return attribute / 3 - 3; }

/// A hero's fighting figures with gear, but without blessings or a fight's boosts.
struct CombatStats {
  int armour_class = 10;
  int attack_bonus = 0;
  int swings = 1;
  /// Of one swing, with every bonus.
  Dice damage;
  bool reach = false;
  int speed = 0;
  int regeneration = 0;
};
CombatStats combat_stats_of(const Content& content, const Hero& hero);

/// The weapon in hand, or bare hands.
const Weapon& weapon_of(const Content& content, const Hero& hero);

bool has_aptitude(const Content& content, const Hero& hero, Aptitude aptitude);
/// The levels that the hero has gained in classes with the aptitude.
int aptitude_level(const Content& content, const Hero& hero, Aptitude aptitude);
/// The highest in `aptitude_level` of those who have the aptitude and can act.
std::optional<int> best_at(Situation situation, Aptitude aptitude);

/// The place after the last hero of the front row, which the first three who are standing make.
int back_row_start(std::span<const Hero> heroes);
bool in_front_row(const Party& party, int hero);
/// By a spell, or by something that a standing hero wears.
bool is_blessed(Situation situation, Blessing blessing);
bool wears_blessing(Situation situation, Blessing blessing);

inline constexpr int highest_level = 99;

/// None just after a first change to it.
int levels_in_present_class(const Hero& hero);

/// Calls `visit(hero_class, levels)` for each class that the hero has had. A class teaches only for these.
template <class Visit>
void for_each_class_of(const Content& content, const Hero& hero, const Visit& visit) {
  for (const ClassLevels& former : hero.former_classes)
    visit(content.classes[former.hero_class], former.levels);
  visit(content.classes[hero.hero_class], levels_in_present_class(hero));
}

/// The levels gained so far stay with the classes that they were gained in.
void set_hero_class(Hero& hero, const ClassId& hero_class);
/// The total that a hero of that level has at least.
int experience_for_level(const Content& content, int level);
int experience_to_next_level(const Content& content, const Hero& hero);

/// The classes whose needs these attributes meet.
std::vector<ClassId> classes_open_to(const Content& content, const Attributes& attributes);

/// A first-level hero in the class's kit. The design must have no `design_fault`.
Hero make_hero(const Content& content, const HeroDesign& design);

/// Adds a level, with its hit points, attribute points, spells and spell points.
void raise_level(const Content& content, Hero& hero, Random& random);
/// Raises the hero to `level`, with the experience that it takes.
void train_to(const Content& content, Hero& hero, int level, Random& random);
/// Adds the spells and spell points that the hero's levels in each class give. None are ever taken away.
void learn_magic(const Content& content, Hero& hero);

bool wears_a_curse(const Hero& hero);

bool needs_rest(const Hero& hero);

/// With the hit points and spell points that it would have given from the start.
void raise_attribute(const Content& content, Hero& hero, Attribute attribute);

}  // namespace delvewick::game
