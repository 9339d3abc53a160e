#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "game/content/dice.h"
#include "game/content/terms.h"

// The small set of effects from which spells, items, monsters, traps and fountains are composed.
namespace delvewick::game {
namespace effect {

/// `per_level` is added for each level of the user; a trap's level is its depth.
struct Damage {
  Dice dice;
  Element element = Element::physical;
  int per_level = 0;
  /// The user is healed by what the target loses.
  bool leeches = false;
};
struct Heal {
  Dice dice;
  int per_level = 0;
};
struct RestoreSpellPoints {
  Dice dice;
};
/// A chance is in percent, before the target's level and luck are counted; 100 is certain.
struct Inflict {
  Status status = Status::asleep;
  int chance = 100;
};
struct Cure {
  Statuses statuses;
};
struct Revive {
  /// Of coming back at all. In Classic mode a failure leaves ashes.
  int chance = 100;
  int health_percent = 1;
  bool from_ashes = false;
};
/// Lasts for the fight. A negative amount is a curse.
struct Boost {
  Stat stat = Stat::armour;
  int amount = 0;
};
/// Lasts for the fight.
struct Resist {
  Element element = Element::fire;
};
/// Kills outright. Bosses are immune.
struct Slay {
  int chance = 0;
};
/// Takes a point of enchantment from the target's metal armour.
struct Rust {
  int chance = 100;
};
enum class Loot { gold, item, food };
constexpr auto names_of(Loot) { return names("gold", "item", "food"); }
/// The thief makes off on its next turn. Killing it wins the loot back.
struct Steal {
  Loot loot = Loot::gold;
  int chance = 100;
};
enum class DrainedStat { experience, spell_points };
constexpr auto names_of(DrainedStat) { return names("experience", "spell_points"); }
/// Experience is never drained below the hero's level.
struct Drain {
  DrainedStat essence = DrainedStat::experience;
  Dice dice;
};
/// Monsters join the fight, or outside one, start it.
struct Summon {
  MonsterId monster;
  Dice count;
};
/// The party leaves the fight, without fail.
struct Escape {};
struct Bless {
  Blessing blessing = Blessing::light;
  int turns = 0;
};
/// Maps the cells within `radius`. Secret doors stay secret.
struct RevealMap {
  int radius = 0;
};
struct Recall {};
/// To a random cell from which the party cannot be stuck.
struct Teleport {};
struct WakeLevel {};
/// Everything in the bag.
struct IdentifyAll {};
/// Everything that the target wears.
struct Uncurse {};
/// Improves what the target wears in a slot, and lifts its curse.
struct Enchant {
  Slot slot = Slot::weapon;
  int amount = 1;
};
/// Fills the party's lantern.
struct Refuel {
  int turns = 0;
};
/// For good. With no attribute named, the hero's lowest.
struct RaiseAttribute {
  std::optional<Attribute> attribute;
};

}  // namespace effect

using Effect =
    std::variant<effect::Damage, effect::Heal, effect::RestoreSpellPoints, effect::Inflict, effect::Cure,
                 effect::Revive, effect::Boost, effect::Resist, effect::Slay, effect::Rust, effect::Steal,
                 effect::Drain, effect::Summon, effect::Escape, effect::Bless, effect::RevealMap,
                 effect::Recall, effect::Teleport, effect::WakeLevel, effect::IdentifyAll, effect::Uncurse,
                 effect::Enchant, effect::Refuel, effect::RaiseAttribute>;

/// Whom a power is aimed at, as its user sees it. To a monster, a `rank` is one of the party's rows.
enum class Aim { self, ally, allies, foe, rank, foes };
constexpr auto names_of(Aim) { return names("self", "ally", "allies", "foe", "rank", "foes"); }
constexpr bool is_hostile(Aim aim) { return aim == Aim::foe || aim == Aim::rank || aim == Aim::foes; }

/// What a spell, an item, an ability or a trap does: each effect, in order, to each target.
struct Power {
  Aim aim = Aim::self;
  std::vector<Effect> effects;
  /// Harms only monsters of this family.
  std::optional<Family> only;

  /// The first effect of a type, or null.
  template <class Wanted>
  const Wanted* find() const {
    for (const Effect& effect : effects) {
      if (const auto* wanted = std::get_if<Wanted>(&effect)) return wanted;
    }
    return nullptr;
  }
};

// When a hero may use a power follows from what it does.
bool works_in_a_fight(const Power& power);
bool works_outside_a_fight(const Power& power);

}  // namespace delvewick::game
