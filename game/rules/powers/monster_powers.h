#pragma once

#include "game/rules/model/play.h"
#include "game/rules/queries/combatants.h"

// How monsters join and leave a fight, and the abilities that wounds and deaths set off.
namespace delvewick::game {

/// Below the goal's depth, monsters grow tougher with every level.
Foe make_foe(Play& play, const MonsterKind& kind);

/// Adds monsters to the fight, as far as there is room.
void reinforce(Play& play, const MonsterKind& kind, int count);

/// Gives its abilities with that trigger their chances, until one is used. `target` is a hero.
bool trigger_ability(Play& play, const FoeRef& foe, AbilityTiming trigger,
                     std::optional<int> target = std::nullopt);

/// After a wound that it survives: regeneration may stop, and a boss's next phase may begin.
void react_to_wound(Play& play, const FoeRef& foe, Element element);

/// After a wound that would be its last.
bool rises_again(Play& play, const FoeRef& foe, Element element);

void flee(Play& play, const FoeRef& foe);

/// Where a newcomer would stand: with its own kind, or in a new rank at the back.
std::optional<int> rank_with_room(Situation situation, const MonsterId& kind);

/// `target` is as for `use_power`. With `phase` given, the ability opens that phase.
void use_ability(Play& play, const FoeRef& foe, const Ability& ability, int target, int phase = 0);

/// Names an ability's cooldown.
std::string ability_key(int phase, int ability);

}  // namespace delvewick::game
