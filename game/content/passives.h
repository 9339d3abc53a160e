#pragma once

#include <string>
#include <vector>

#include "game/content/effects.h"

namespace delvewick::game {

/// A number that a modifier changes. The first five are points, `cooldown` and `status_turns` are rounds, and
/// the rest are percentages. From `gold` on they belong to the whole party.
enum class Quantity {
  armour,
  attack,
  damage,
  speed,
  swings,
  cooldown,
  status_turns,
  damage_dealt,
  damage_taken,
  healing_given,
  healing_taken,
  spell_cost,
  status_chance,
  gold,
  prices,
  experience,
  flee_chance,
  surprise_chance,
};
constexpr auto names_of(Quantity) {
  return names("armour", "attack", "damage", "speed", "swings", "cooldown", "status_turns", "damage_dealt",
               "damage_taken", "healing_given", "healing_taken", "spell_cost", "status_chance", "gold",
               "prices", "experience", "flee_chance", "surprise_chance");
}

/// "+50% damage taken, if it is shock". A status multiplies the amount by its strength.
struct Modifier {
  Quantity quantity = Quantity::armour;
  int amount = 0;
  CombatCondition condition;
};

/// What a reaction answers. `hit` and `miss` are the owner's own blows, and `struck` and `dodge` those aimed
/// at it; `wound` is any damage that it deals, and `hurt` any that it survives.
enum class ReactionEvent {
  fight_start,
  round_end,
  victory,
  hit,
  miss,
  wound,
  kill,
  struck,
  dodge,
  hurt,
  death,
  ally_falls,
  cast,
  skill,
  heal,
  inflict,
  interrupt,
  interrupted,
  guard,
  swap,
  /// Only for a status, as its turns run out.
  expire,
};
constexpr auto names_of(ReactionEvent) {
  return names("fight_start", "round_end", "victory", "hit", "miss", "wound", "kill", "struck", "dodge",
               "hurt", "death", "ally_falls", "cast", "skill", "heal", "inflict", "interrupt", "interrupted",
               "guard", "swap", "expire");
}

/// A cooldown this long outlasts any fight.
inline constexpr int once_a_fight = 999;

/// "When hurt by fire, catch alight."
struct Reaction {
  ReactionEvent on = ReactionEvent::round_end;
  Clause clause;
  /// "bursts into flame", as in "The bat bursts into flame". It may be empty.
  std::string verb;
  /// The rounds before it can happen again, counting this one.
  int cooldown = 0;
  /// Names its cooldown in a save.
  std::string key;
};

/// The exceptions to the usual rules that data can switch on.
enum class SpecialRule {
  /// Takes no actions, and is nearly always hit.
  helpless,
  /// Out of the fight, like the dead, until cured.
  petrified,
  silenced,
  /// Half of its turns strike its own side.
  confused,
  /// Loses a third of its turns, and a monster may run.
  afraid,
  /// Uses no skills, and a monster no abilities but spells.
  disarmed,
  /// A hero cannot swap places, and the party cannot run. A monster cannot flee.
  pinned,
  /// Costs a hit point now and then outside a fight.
  saps,
  /// A status whose strength is used up in place of hit points.
  absorbs,
  /// While it can act, the ranks or the row behind it take less damage, and those ranks need reach.
  shields,
  /// Cannot be interrupted or shifted.
  steady,
  /// Strikes any rank from either row.
  reach,
  /// Its blows ignore a shield.
  pierces,
  /// Survives a killing blow with 1 hit point, once a fight.
  endures,
  /// Pays for a spell with hit points when its spell points run short.
  blood_magic,
  /// A swap comes with a guard.
  guards_on_swap,
  /// Attacking from hiding does not reveal it, half of the time.
  stays_hidden,
};
constexpr auto names_of(SpecialRule) {
  return names("helpless", "petrified", "silenced", "confused", "afraid", "disarmed", "pinned", "saps",
               "absorbs", "shields", "steady", "reach", "pierces", "endures", "blood_magic", "guards_on_swap",
               "stays_hidden");
}

/// What something does just by being had. Statuses, talents, relics, affixes, gear, races and monsters all
/// work through one of these.
struct Passive {
  std::vector<Modifier> modifiers;
  std::vector<Reaction> reactions;
  EnumSet<SpecialRule> rules;
  Defences defences;
  /// For heroes only.
  std::vector<SkillId> skills;
};

}  // namespace delvewick::game
