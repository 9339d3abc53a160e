#include "game/rules/powers/health.h"

#include <algorithm>

#include "engine/core/variants.h"
#include "game/rules/powers/harm.h"
#include "game/rules/powers/monster_powers.h"
#include "game/rules/powers/reactions.h"
#include "game/rules/powers/statuses.h"
#include "game/rules/powers/tactical_effects.h"
#include "game/rules/queries/damage.h"
#include "game/rules/queries/heroes.h"
#include "game/rules/queries/power_checks.h"

namespace delvewick::game {
namespace {

bool endures(Play& play, const CombatantRef& who) {
  const std::string key = "rule/endures";
  Cooldowns* cooldowns = vitals_of(play.state, who).cooldowns;
  if (cooldowns == nullptr || rounds_left(*cooldowns, key) > 0 || !has_rule(play, who, SpecialRule::endures))
    return false;
  start_cooldown(*cooldowns, key, once_a_fight);
  return true;
}

// Nobody, if it is the target's own status or power, or thorns would answer poison by pricking their owner.
std::optional<CombatantRef> attacker_of(const EffectSource& source, const CombatantRef& target) {
  return source.user == target ? std::nullopt : source.user;
}

void kill(Play& play, const EffectSource& source, const CombatantRef& target,
          std::optional<Element> element = {}) {
  // Reactions are chosen first, because their conditions may ask about the statuses that death clears.
  const Circumstances dying{target, attacker_of(source, target), &source, element};
  const std::vector<DueReaction> last_acts = reactions_to(play, ReactionEvent::death, dying);
  const Circumstances killing{source.user.value_or(target), target, &source, element};
  const std::vector<DueReaction> rewards = is_hostile_to(source, target)
                                               ? reactions_to(play, ReactionEvent::kill, killing)
                                               : std::vector<DueReaction>{};

  const Vitals body = vitals_of(play.state, target);
  body.hit_points = 0;
  body.statuses = {Life::dead};
  play.emit(LifeChanged{target, Life::dead});
  note_fall(play, source, target);
  if (const auto* foe = std::get_if<FoeRef>(&target)) {
    trigger_ability(play, *foe, AbilityTiming::death);
  } else {
    ++play.state.run_stats.deaths;
  }
  run_reactions(play, last_acts, dying);
  run_reactions(play, rewards, killing);
  if (play.state.fight)
    react_each(play, ReactionEvent::ally_falls, allies_of(play.state, target), dying.other);
}

}  // namespace

int hurt(Play& play, const EffectSource& source, const CombatantRef& target, int damage, Element element) {
  if (!is_present(play.state, target)) return 0;
  const int unabsorbed = damage_after_defences(play, source, target, damage, element);
  if (unabsorbed == 0) play.emit(EffectResisted{target, Defence::immunity});
  const int amount = absorb(play, target, unabsorbed);
  if (amount == 0) return 0;

  const Vitals body = vitals_of(play.state, target);
  const bool clings_on = amount >= body.hit_points && endures(play, target);
  const int lost = std::min(amount, body.hit_points - (clings_on ? 1 : 0));
  body.hit_points -= lost;
  play.emit(Damaged{target, amount, body.hit_points, element, impact_on(play, target, element)});
  if (clings_on) play.emit(Acted{target, CombatAction::endures});

  const auto* foe = std::get_if<FoeRef>(&target);
  const bool is_fatal = body.hit_points == 0;
  if (!foe) record_harm(play, source, lost);
  // A monster falls before its rank's move is broken, so that it cannot react with no hit points.
  if (is_fatal && (foe == nullptr || !rises_again(play, *foe, element))) kill(play, source, target, element);
  if (foe) wear_down_big_move(play, source, *foe, lost);
  if (!is_fatal) {
    if (foe) react_to_wound(play, *foe, element);
    react(play, ReactionEvent::hurt, {target, attacker_of(source, target), &source, element, nullptr, lost});
  }
  if (is_hostile_to(source, target))
    react(play, ReactionEvent::wound, {*source.user, target, &source, element, nullptr, lost});
  return lost;
}

void slay(Play& play, const EffectSource& source, const CombatantRef& target) {
  const bool clings_on = source.user != target && endures(play, target);
  const Vitals body = vitals_of(play.state, target);
  const int lost = body.hit_points - (clings_on ? 1 : 0);
  if (is<HeroRef>(target)) record_harm(play, source, lost);
  if (clings_on) {
    body.hit_points = 1;
    play.emit(Damaged{target, lost, 1, Element::physical, Impact::normal});
    play.emit(Acted{target, CombatAction::endures});
  } else {
    kill(play, source, target);
  }
}

void note_fall(Play& play, const EffectSource& source, const CombatantRef& fallen) {
  const auto* hero = std::get_if<HeroRef>(&fallen);
  if (!hero) {
    ++play.state.run_stats.kills;
    return;
  }
  play.killer = source.id;
  if (!play.state.fight) return;
  Stance& stance = play.state.fight->stances[hero->index];
  stance = {.cooldowns = std::move(stance.cooldowns), .displacement = stance.displacement};
}

void give_healing(Play& play, const EffectSource& source, const CombatantRef& target, int amount) {
  if (!is_present(play.state, target)) return;
  const int healing = healing_after_modifiers(play, source, target, amount);
  heal(play, target, healing);
  if (source.user && healing > 0)
    react(play, ReactionEvent::heal, {*source.user, target, &source, {}, nullptr, healing});
}

void pay_hit_points(Play& play, int hero, int amount) {
  int& hit_points = play.hero(hero).hit_points;
  const int paid = std::min(amount, hit_points - 1);
  if (paid <= 0) return;
  hit_points -= paid;
  play.emit(Damaged{HeroRef{hero}, paid, hit_points, Element::physical, Impact::normal});
}

void heal(Play& play, const CombatantRef& target, int amount) {
  if (!is_present(play.state, target)) return;
  const Vitals body = vitals_of(play.state, target);
  const int gain = std::min(amount, body.max_hit_points - body.hit_points);
  if (gain <= 0) return;
  body.hit_points += gain;
  play.emit(Healed{target, gain, body.hit_points});
}

void change_spell_points(Play& play, int hero, int amount) {
  Hero& caster = play.hero(hero);
  const int change = std::clamp(amount, -caster.spell_points, caster.max_spell_points - caster.spell_points);
  if (change == 0 || !is_standing(caster.statuses)) return;
  caster.spell_points += change;
  play.emit(SpellPointsChanged{hero, change, caster.spell_points});
}

void revive(Play& play, int hero, const effect::Revive& how) {
  Hero& fallen = play.hero(hero);
  if (!can_revive(how, fallen)) return;
  if (random_stream_for(play.state).chance(how.chance)) {
    fallen.statuses = {};
    play.emit(LifeChanged{HeroRef{hero}, Life::alive});
    heal(play, HeroRef{hero}, std::max(1, percent_of(fallen.max_hit_points, how.health_percent)));
  } else if (play.state.mode == Mode::classic && fallen.statuses.life != Life::ashes) {
    fallen.statuses.life = Life::ashes;
    play.emit(LifeChanged{HeroRef{hero}, Life::ashes});
  } else {
    play.emit(EffectResisted{HeroRef{hero}, Defence::luck});
  }
}

void lift_curses(Play& play, int hero) {
  for (std::optional<Item>& worn : play.hero(hero).gear.values) {
    if (worn && std::exchange(worn->details.cursed, false))
      play.emit(GearChanged{hero, *worn, GearChange::uncursed});
  }
}

void rest_party(Play& play, int percent) {
  for (const CombatantRef& who : standing_heroes(play.party)) {
    const int index = std::get<HeroRef>(who).index;
    const Hero& hero = play.hero(index);
    end_all_statuses(play, who);
    heal(play, who, percent_of(hero.max_hit_points, percent));
    change_spell_points(play, index, percent_of(hero.max_spell_points, percent));
  }
}

}  // namespace delvewick::game
