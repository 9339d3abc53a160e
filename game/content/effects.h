#pragma once

#include <optional>
#include <vector>

#include "engine/core/one_of.h"
#include "game/content/combat_conditions.h"
#include "game/content/dice.h"
#include "game/content/terms.h"

// The small set of effects from which spells, items, monsters, traps and fountains are composed.
namespace delvewick::game {
namespace effect {

/// The sum of its parts: "2d6, and 1 for each level of the user".
struct Amount {
  Dice dice;
  /// A trap's level is its depth.
  int per_level = 0;
  /// Of the status that causes it.
  int per_strength = 0;
  /// Of the target's most hit points.
  int health_percent = 0;
  /// Of the damage or healing that set off the reaction.
  int share_percent = 0;
};
struct Damage : Amount {
  Element element = Element::physical;
  /// The user is healed by what the target loses.
  bool leeches = false;
};
struct Heal : Amount {};
struct RestoreSpellPoints {
  Dice dice;
};
/// A chance is in percent, before the target's level and luck are counted; 100 is certain.
struct Inflict {
  StatusId status;
  int chance = 100;
  /// With none given, the status's own.
  std::optional<int> turns;
  std::optional<int> strength;
  std::optional<int> strength_per_level;
};
enum class StatusSort { harmful, helpful };
constexpr auto names_of(StatusSort) { return names("harmful", "helpful"); }
struct Cure {
  std::vector<StatusId> statuses;
  /// Every status of this sort as well, but for one that petrifies.
  std::optional<StatusSort> all;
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

/// The user's weapon, or a monster's own attacks.
struct Strike {
  int percent = 100;
  /// With none given, as many as the user has.
  std::optional<int> swings;
  int attack = 0;
  /// In place of the weapon's own.
  std::optional<Element> element;
};
/// Cancels the big move that the target's rank is winding up, and costs it the round.
struct Interrupt {};
/// Moves the target's rank to the front or the back. A hero changes places with the one in the other row.
struct Shift {
  Row to = Row::front;
};
/// Turns intents onto the user: those aimed at the target hero, or that of the target's rank.
struct DrawAttacks {};
struct Hide {};
/// As the order does, for the rest of the round.
struct Guard {};
/// Takes rounds off the target's skills' cooldowns.
struct Refresh {
  int rounds = 1;
};

}  // namespace effect

struct Effect
    : OneOf<effect::Damage, effect::Heal, effect::RestoreSpellPoints, effect::Inflict, effect::Cure,
            effect::Revive, effect::Boost, effect::Resist, effect::Slay, effect::Rust, effect::Steal,
            effect::Drain, effect::Summon, effect::Escape, effect::Bless, effect::RevealMap, effect::Recall,
            effect::Teleport, effect::WakeLevel, effect::IdentifyAll, effect::Uncurse, effect::Enchant,
            effect::Refuel, effect::RaiseAttribute, effect::Strike, effect::Interrupt, effect::Shift,
            effect::DrawAttacks, effect::Hide, effect::Guard, effect::Refresh> {
  using OneOf::OneOf;
};

/// Whom a power is aimed at, as its user sees it. To a monster, a `rank` is one of the party's rows.
enum class Aim { self, ally, allies, foe, rank, foes };
constexpr auto names_of(Aim) { return names("self", "ally", "allies", "foe", "rank", "foes"); }
constexpr bool is_hostile(Aim aim) { return aim == Aim::foe || aim == Aim::rank || aim == Aim::foes; }

/// Who receives a clause's effects, as `self` sees it. A `group` is a hero's row or a monster's rank.
enum class Recipient {
  self,
  other,
  own_group,
  other_group,
  /// The rank or row behind the other's.
  behind_other,
  allies,
  weakest_ally,
  foes,
  random_foe
};
constexpr auto names_of(Recipient) {
  return names("self", "other", "own_group", "other_group", "behind_other", "allies", "weakest_ally", "foes",
               "random_foe");
}

/// "If the target is wet, its whole rank takes 2d6 shock."
struct Clause {
  CombatCondition condition;
  int chance = 100;
  Recipient to = Recipient::self;
  std::vector<Effect> effects;
};

/// What a spell, an item, an ability or a trap does: each effect, in order, to each target.
struct Power {
  Aim aim = Aim::self;
  std::vector<Effect> effects;
  /// Harms only monsters of this family.
  std::optional<Family> only;
  /// These follow the effects, but their conditions are tested before them. One that `follows_other`
  /// applies for each target that meets it; any other applies once, if any does.
  std::vector<Clause> also;

  /// The first effect of a type, or null.
  template <class Wanted>
  const Wanted* find() const {
    for (const Effect& effect : effects) {
      if (const auto* wanted = effect.find<Wanted>()) return wanted;
    }
    return nullptr;
  }
};

/// Whether a clause concerns the other party to an action, and so each of several targets.
constexpr bool follows_other(Recipient to) {
  return to == Recipient::other || to == Recipient::other_group || to == Recipient::behind_other;
}

/// That of its first damage, if it does any.
std::optional<Element> element_of(const Power& power);

// When a hero may use a power follows from what it does.
bool works_in_a_fight(const Power& power);
bool works_outside_a_fight(const Power& power);

}  // namespace delvewick::game
