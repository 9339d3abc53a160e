#pragma once

#include <span>

#include "game/rules/model/play.h"
#include "game/rules/queries/combatants.h"

namespace delvewick::game {

/// Finds the power's targets and applies its effects. `target` is a hero, a Row or a rank, as the aim and
/// the user's side require; with `anyone`, chance picks.
void use_power(Play& play, const EffectSource& source, const Power& power, int target = anyone);

/// Applies effects to these targets. Those that concern the whole party or the place are applied once.
void apply_effects(Play& play, const EffectSource& source, std::span<const CombatantRef> targets,
                   std::span<const Effect> effects);

/// Applies an effect that has a target, and ignores any other.
void apply_to_target(Play& play, const EffectSource& source, const CombatantRef& target,
                     const Effect& effect);
/// Applies an effect that has none, and ignores any other.
void apply_to_place(Play& play, const EffectSource& source, const Effect& effect);

/// A standing hero at random, who is not hidden unless all are. Someone must be standing.
HeroRef random_hero(Play& play, bool front_row_only);

/// Those whom a clause reaches. None if it needs an `other` and there is none.
std::vector<CombatantRef> recipients_of(Play& play, Recipient to, const CombatantRef& self,
                                        const std::optional<CombatantRef>& other);

}  // namespace delvewick::game
