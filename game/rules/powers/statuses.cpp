#include "game/rules/powers/statuses.h"

#include <algorithm>

#include "engine/core/variants.h"
#include "game/rules/powers/harm.h"
#include "game/rules/powers/health.h"
#include "game/rules/powers/reactions.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/power_checks.h"

namespace delvewick::game {
namespace {

constexpr int greatest_strength = 10'000;

template <class Test>
void end_statuses_if(Play& play, const CombatantRef& target, const Test& should_end) {
  std::erase_if(vitals_of(play.state, target).statuses.active, [&](const ActiveStatus& status) {
    if (!should_end(status)) return false;
    play.emit(StatusLost{target, status.kind});
    return true;
  });
}

// Not so for harm to the user's own side, such as oil that catches fire.
bool is_deliberate(const EffectSource& source, const CombatantRef& target, const StatusKind& kind) {
  return source.user && (kind.is_helpful || is_hostile_to(source, target));
}

ActiveStatus fresh_status(Situation situation, const EffectSource& source, const CombatantRef& target,
                          const effect::Inflict& what) {
  const StatusKind& kind = situation.content.statuses[what.status];
  const int strength = what.strength.value_or(kind.strength) +
                       source.level * what.strength_per_level.value_or(kind.strength_per_level);
  int turns = kind.turns == 0 && kind.lingers ? 0 : what.turns.value_or(kind.turns);
  if (turns > 0 && is_deliberate(source, target, kind)) {
    turns += modifier_total(situation, Quantity::status_turns, {*source.user, target, &source, {}, &kind.id});
    turns = std::clamp(turns, 1, 99);
  }
  return {kind.id, turns, std::min(strength, greatest_strength), kind.passive.rules};
}

ActiveStatus renewed(const StatusKind& kind, const ActiveStatus& old, ActiveStatus fresh) {
  fresh.turns = old.turns == 0 || fresh.turns == 0 ? 0 : std::max(old.turns, fresh.turns);
  fresh.strength =
      std::max({old.strength, fresh.strength, std::min(old.strength + fresh.strength, kind.most_strength)});
  return fresh;
}

void add_status(Play& play, const CombatantRef& target, const StatusKind& kind, ActiveStatus status) {
  const bool petrifies = status.rules.has(SpecialRule::petrified);
  end_statuses_if(play, target, [&](const ActiveStatus& held) {
    return petrifies || std::ranges::count(kind.replaces, held.kind) > 0;
  });
  std::vector<ActiveStatus>& active = vitals_of(play.state, target).statuses.active;
  if (const auto old = std::ranges::find(active, kind.id, &ActiveStatus::kind); old != active.end()) {
    *old = status = renewed(kind, *old, status);
  } else {
    active.push_back(status);
  }
  play.emit(StatusGained{target, std::move(status)});
}

}  // namespace

bool effect_lands(Play& play, const EffectSource& source, const CombatantRef& target, int chance,
                  const StatusId* status) {
  const int odds = landing_chance(play, source, target, chance, status);
  return odds >= 100 || random_stream_for(play.state).chance(odds);
}

void inflict(Play& play, const EffectSource& source, const CombatantRef& target,
             const effect::Inflict& what) {
  if (!is_present(play.state, target)) return;
  const StatusKind& kind = play.content.statuses[what.status];
  if (kind.is_helpful && !play.state.fight) return;
  // Being helpless is never prolonged, or a rank could keep a hero out of the whole fight.
  if (kind.passive.rules.has(SpecialRule::helpless) && statuses_of(play.state, target).has(kind.id)) return;
  if (is_immune(play, target, kind.id)) {
    play.emit(EffectResisted{target, Defence::immunity});
  } else if (!effect_lands(play, source, target, what.chance, &kind.id)) {
    play.emit(EffectResisted{target, Defence::luck});
  } else {
    add_status(play, target, kind, fresh_status(play, source, target, what));
    if (!is_present(play.state, target)) {
      if (is<HeroRef>(target)) record_harm(play, source, hit_points_of(play.state, target));
      note_fall(play, source, target);
    }
    if (is_deliberate(source, target, kind))
      react(play, ReactionEvent::inflict, {*source.user, target, &source, {}, &kind.id});
  }
}

void end_status(Play& play, const CombatantRef& target, const StatusId& status) {
  end_statuses_if(play, target, [&](const ActiveStatus& held) { return held.kind == status; });
}

void cure(Play& play, const CombatantRef& target, const effect::Cure& what) {
  end_statuses_if(play, target, [&](const ActiveStatus& held) { return ends(play.content, what, held); });
}

void end_all_statuses(Play& play, const CombatantRef& target) {
  end_statuses_if(play, target, [](const ActiveStatus&) { return true; });
}

void end_fight_statuses(Play& play, const CombatantRef& target) {
  end_statuses_if(play, target,
                  [&](const ActiveStatus& held) { return !play.content.statuses[held.kind].lingers; });
}

void count_down_statuses(Play& play, const CombatantRef& who) {
  if (statuses_of(play.state, who).active.empty()) return;
  std::vector<DueReaction> due = reactions_to(play, ReactionEvent::expire, {who});
  std::erase_if(due, [&](const DueReaction& one) {
    const ActiveStatus* status = statuses_of(play.state, who).find({*one.id});
    return one.origin != PassiveOrigin::status || status == nullptr || status->turns != 1;
  });
  const int recovery = play.tuning.recovery_chance;
  end_statuses_if(play, who, [&](const ActiveStatus& held) {
    if (held.turns <= 1) return held.turns == 1;
    return recovery > 0 && !play.content.statuses[held.kind].is_helpful &&
           random_stream_for(play.state).chance(recovery);
  });
  for (ActiveStatus& status : vitals_of(play.state, who).statuses.active)
    status.turns = std::max(0, status.turns - 1);
  run_reactions(play, due, {who});
}

int absorb(Play& play, const CombatantRef& target, int damage) {
  for (ActiveStatus& status : vitals_of(play.state, target).statuses.active) {
    const int taken = status.rules.has(SpecialRule::absorbs) ? std::min(damage, status.strength) : 0;
    if (taken == 0) continue;
    status.strength -= taken;
    damage -= taken;
    play.emit(Absorbed{target, status.kind, taken});
  }
  end_statuses_if(play, target, [](const ActiveStatus& status) { return status.strength == 0; });
  return damage;
}

}  // namespace delvewick::game
