#include "game/rules/powers/reactions.h"

#include <algorithm>

#include "game/rules/powers/powers.h"

namespace delvewick::game {
namespace {

// A reaction may set off others, but only so many deep, so that no mod's can go round for ever.
constexpr int deepest_chain = 3;

bool may_start(const Play& play, const Reaction& reaction) {
  // Nothing dies twice, so one death may set off the same reaction in another.
  return std::ssize(play.reacting) < deepest_chain &&
         (reaction.on == ReactionEvent::death || std::ranges::count(play.reacting, &reaction) == 0);
}

}  // namespace

std::vector<DueReaction> reactions_to(const Play& play, ReactionEvent event,
                                      const Circumstances& circumstances) {
  std::vector<DueReaction> due;
  if (!play.state.fight) return due;
  for_each_passive(play, circumstances.self, [&](const HeldPassive& held) {
    for (const Reaction& reaction : held.passive.reactions) {
      if (reaction.on == event && may_start(play, reaction) &&
          holds(play, reaction.clause.condition, circumstances))
        due.push_back({&reaction, held.origin, &held.id, held.strength});
    }
  });
  return due;
}

void run_reactions(Play& play, const std::vector<DueReaction>& due, const Circumstances& circumstances) {
  for (const auto& [reaction, origin, id, strength] : due) {
    const CombatantRef& self = circumstances.self;
    if (reaction->on != ReactionEvent::death && !is_present(play.state, self)) return;
    Cooldowns& cooldowns =
        origin == PassiveOrigin::relic ? play.state.fight->cooldowns : *vitals_of(play.state, self).cooldowns;
    if (rounds_left(cooldowns, reaction->key) > 0) continue;
    const Clause& clause = reaction->clause;
    if (clause.chance < 100 && !play.state.streams.fight.chance(clause.chance)) continue;
    const std::vector<CombatantRef> recipients = recipients_of(play, clause.to, self, circumstances.other);
    if (recipients.empty()) continue;

    start_cooldown(cooldowns, reaction->key, reaction->cooldown);
    play.emit(Reacted{self, origin, *id, reaction->verb});
    const EffectSource source{.user = self,
                              .level = level_of(play, self),
                              .id = *id,
                              .means = Means::passive,
                              .strength = strength,
                              .amount = circumstances.amount};
    play.reacting.push_back(reaction);
    apply_effects(play, source, recipients, clause.effects);
    play.reacting.pop_back();
  }
}

void react(Play& play, ReactionEvent event, const Circumstances& circumstances) {
  run_reactions(play, reactions_to(play, event, circumstances), circumstances);
}

void react_each(Play& play, ReactionEvent event, const std::vector<CombatantRef>& combatants,
                const std::optional<CombatantRef>& other) {
  for (const CombatantRef& who : combatants) {
    if (is_present(play.state, who)) react(play, event, {who, other});
  }
}

}  // namespace delvewick::game
