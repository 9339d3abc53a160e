#pragma once

#include <span>
#include "game/rules/queries/passives.h"

// How much a blow, a spell or a remedy does. The rules, the screen and the bots all use these.
namespace delvewick::game {

/// What an amount comes to, given what its dice show.
int amount_of(const State& state, const EffectSource& source, const CombatantRef& target,
              const effect::Amount& amount, int rolled);

/// What is left of the damage after modifiers, a guard, a shield, resistance and the difficulty. A status
/// that absorbs is not counted.
int damage_after_defences(Situation situation, const EffectSource& source, const CombatantRef& target,
                          int damage, Element element);
int healing_after_modifiers(Situation situation, const EffectSource& source, const CombatantRef& target,
                            int healing);

/// A hero's swings at one monster.
struct Swings {
  int count = 1;
  /// These are for each: (`damage`, at least 1) x `percent`, before the target's defences.
  int hit_chance = 0;
  Dice damage;
  int percent = 100;
  Element element = Element::physical;
};
Swings swings_at(Situation situation, const EffectSource& blow, const FoeRef& foe,
                 const effect::Strike& strike = {});

/// What is added to the dice of a monster's attack.
int damage_bonus(Situation situation, const EffectSource& blow, const CombatantRef& target);

// Averages, in hundredths of a hit point, after the target's defences. Reactions and clauses are left out.

/// The `source`'s user must be on the other side.
int expected_strike(Situation situation, EffectSource source, const CombatantRef& target,
                    const effect::Strike& strike = {});
int expected_damage(Situation situation, const EffectSource& source, const CombatantRef& target,
                    std::span<const Effect> effects);

}  // namespace delvewick::game
