#pragma once

#include <vector>

#include "game/rules/model/play.h"
#include "game/rules/queries/passives.h"

// What passives do when something happens in a fight.
namespace delvewick::game {

/// A reaction whose condition has held, and which is yet to run.
struct DueReaction {
  const Reaction* reaction;
  PassiveOrigin origin;
  const std::string* id;
  int strength = 1;
};

/// Those of `self` that answer the event. None outside a fight.
std::vector<DueReaction> reactions_to(const Play& play, ReactionEvent event,
                                      const Circumstances& circumstances);
void run_reactions(Play& play, const std::vector<DueReaction>& due, const Circumstances& circumstances);
/// Both of the above.
void react(Play& play, ReactionEvent event, const Circumstances& circumstances);
/// For each of them who is still present when its turn comes.
void react_each(Play& play, ReactionEvent event, const std::vector<CombatantRef>& combatants,
                const std::optional<CombatantRef>& other = {});

}  // namespace delvewick::game
