#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/dungeon/occupants.h"
#include "game/content/passives.h"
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

/// How a stalker moves in its den. docs/danger.md has each rule in full.
enum class StalkRule { charge, creep, leap };
constexpr auto names_of(StalkRule) { return names("charge", "creep", "leap"); }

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

/// How a rank chooses the hero that it aims at. With `spread`, each member chooses for itself as it strikes.
enum class Targeting { random, spread, weakest, strongest, back_row, caster };
constexpr auto names_of(Targeting) {
  return names("random", "spread", "weakest", "strongest", "back_row", "caster");
}

struct Ability {
  /// "Fire breath", for its intent. It may be empty.
  std::string name;
  /// "breathes fire", as in "The dragon breathes fire".
  std::string verb;
  /// "draws a deep breath". With this it is a big move, which takes a round to wind up.
  std::string wind_up_verb;
  AbilityTiming trigger = AbilityTiming::turn;
  int chance = 100;
  /// The rounds before the rank chooses it again, counting the one in which it was first shown.
  int cooldown = 0;
  /// For `other`, some target must meet it, and only those are chosen.
  CombatCondition condition;
  Targeting targeting = Targeting::random;
  /// Silence stops it.
  bool is_spell = false;
  /// Every member of the rank does it, and not just one.
  bool by_each = false;
  bool is_quick = false;
  /// Like an attack, it needs close quarters and reaches only the front row.
  bool is_melee = false;
  /// No Interrupt stops it.
  bool is_steady = false;
  /// So much damage to the rank while it winds up cancels it; 0 for no amount.
  int break_damage = 0;
  Power power;

  bool winds_up() const { return !wind_up_verb.empty(); }
};

/// What a monster may do. With a pattern it takes those steps in turn; without, it rolls for each ability.
struct Repertoire {
  std::vector<Ability> abilities;
  /// Places in `abilities`, or nothing for its attacks.
  std::vector<std::optional<int>> pattern;
};

/// A boss changes its ways as it weakens.
struct BossPhase {
  int below_percent = 50;
  /// Used at once as the phase begins.
  Ability opening;
  /// Takes the place of the one that it had.
  Repertoire repertoire;
};

/// A way to compose a group: a shield in front of a caster, say.
struct Formation {
  struct Part {
    std::string role;
    /// Of the number that would make a rank of the kind.
    int percent = 100;
  };
  FormationId id;
  /// Nearest first.
  std::vector<Part> ranks;
  int first_depth = 1;
  int weight = 10;
};

struct Escort {
  MonsterId monster;
  Dice count;
  int chance = 100;
  bool is_in_front = false;
};

struct MonsterKind {
  MonsterId id;
  std::string name;
  std::string plural;
  std::string description;
  /// How to beat it, in a sentence.
  std::string advice;
  /// For a boss: an inscription on its floor.
  std::string hint;
  /// The monster whose pictures and sounds stand in for those that it lacks. It may be empty.
  std::string art;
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
  /// A stalker keeps to a den on the depths that a campaign names, and never spawns at random.
  std::optional<StalkRule> stalks;
  /// It comes only where a level, an event or another monster brings it.
  bool is_placed_only = false;
  /// What its groups do on the map until they notice the party.
  Activity activity = Activity::guarding;

  Dice hit_points;
  int armour_class = 10;
  int speed = 0;
  int experience = 0;
  Dice gold;
  /// Left by each group that it leads, when that is beaten.
  std::vector<ItemId> drops;
  /// How many make a rank, at the depth of its own level.
  Dice group;
  /// Its place in formations. With none, or with escorts of its own, it leads no formation.
  std::string role;
  std::vector<Escort> escorts;

  EnumSet<Trait> traits;
  Passive passive;
  /// The chance that a spell fails against it.
  int magic_resistance = 0;
  /// Hit points regained each round in which neither fire nor acid has touched it.
  int regeneration = 0;
  std::vector<Attack> attacks;
  Targeting targeting = Targeting::random;
  Repertoire repertoire;
  std::vector<BossPhase> phases;

  const Repertoire& repertoire_in(int phase) const {
    return phase == 0 ? repertoire : phases[phase - 1].repertoire;
  }
  bool is_boss() const { return boss; }
  bool is_ordinary() const { return !boss && !stalks; }
  bool spawns_at_random() const { return is_ordinary() && !is_placed_only; }
};

}  // namespace delvewick::game
