#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/dungeon/occupants.h"
#include "game/content/effects.h"
#include "game/content/terms.h"

namespace delvewick::game {

enum class Trait {
  /// Hard to hit without reach.
  flying,
  /// Hard to hit, and not shown on the map, without true sight.
  unseen,
  /// Poses as a chest, and surprises whoever touches it.
  mimic,
  /// The party cannot run while it is able to act.
  holds,
  /// Attacks from any rank, and reaches the back row.
  ranged,
  /// Runs away when most of its side has fallen.
  cowardly,
  /// Gets up again once, unless fire, holy power or dispelling destroyed it.
  rises,
  /// Never leaves its cell.
  rooted,
  opens_doors,
  /// Sent after whoever carries the goal.
  hunts,
};
constexpr auto names_of(Trait) {
  return names("flying", "unseen", "mimic", "holds", "ranged", "cowardly", "rises", "rooted", "opens_doors",
               "hunts");
}

struct Attack {
  /// "bites", as in "The bat bites Ada".
  std::string verb;
  Dice damage;
  Element element = Element::physical;
  std::vector<Effect> on_hit;
};

/// `turn`: in place of its attacks. `struck`: after surviving a blow at close quarters, aimed at the striker.
enum class AbilityTiming { turn, struck, death };
constexpr auto names_of(AbilityTiming) { return names("turn", "struck", "death"); }

struct Ability {
  /// "breathes fire", as in "The dragon breathes fire".
  std::string verb;
  AbilityTiming trigger = AbilityTiming::turn;
  int chance = 100;
  /// Silence stops it.
  bool is_spell = false;
  Power power;
};

/// A boss changes its ways as it weakens.
struct BossPhase {
  int below_percent = 50;
  /// Used at once as the phase begins.
  Ability opening;
  /// These take the place of the abilities that it had.
  std::vector<Ability> abilities;
};

struct Escort {
  MonsterId monster;
  Dice count;
  int chance = 100;
};

struct MonsterKind {
  MonsterId id;
  std::string name;
  std::string plural;
  std::string description;
  /// For text maps.
  char glyph = 'M';
  Family family = Family::beast;
  int level = 1;
  Rarity rarity = Rarity::common;
  std::optional<ThemeId> theme;
  /// A boss waits where a campaign puts it, and never spawns at random.
  bool boss = false;
  /// Where a mod puts it in the standard campaign: see Outline.
  std::optional<int> boss_depth;
  /// What its groups do on the map until they notice the party.
  Activity activity = Activity::guarding;

  Dice hit_points;
  int armour_class = 10;
  int speed = 0;
  int experience = 0;
  Dice gold;
  /// How many make a rank, at the depth of its own level.
  Dice group;
  std::vector<Escort> escorts;

  EnumSet<Trait> traits;
  Defences defences;
  /// The chance that a spell fails against it.
  int magic_resistance = 0;
  /// Hit points regained each round in which neither fire nor acid has touched it.
  int regeneration = 0;
  std::vector<Attack> attacks;
  std::vector<Ability> abilities;
  std::vector<BossPhase> phases;

  bool is_boss() const { return boss; }
};

}  // namespace delvewick::game
