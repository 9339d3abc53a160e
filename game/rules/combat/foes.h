#pragma once

#include "game/rules/powers/fighters.h"

// How monsters behave in a fight.
namespace delvewick::game {

/// Below the Amulet's depth, monsters grow tougher with every level.
Foe make_foe(Play& play, const MonsterKind& kind);

/// Adds monsters to the fight, as far as there is room.
void reinforce(Play& play, const MonsterKind& kind, int count);

/// The monster's action in a round. In an ambush it only attacks.
void take_turn(Play& play, const FoeRef& foe, bool ambush);

/// Gives its abilities with that trigger their chances, until one is used. `target` is a hero.
bool trigger_ability(Play& play, const FoeRef& foe, AbilityTiming trigger,
                     std::optional<int> target = std::nullopt);

/// After a wound that it survives: regeneration may stop, and a boss's next phase may begin.
void react_to_wound(Play& play, const FoeRef& foe, Element element);
/// After a wound that would be its last.
bool rises_again(Play& play, const FoeRef& foe, Element element);

void flee(Play& play, const FoeRef& foe);

}  // namespace delvewick::game
