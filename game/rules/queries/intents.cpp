#include "game/rules/queries/intents.h"

#include <algorithm>

#include "engine/core/variants.h"
#include "game/rules/queries/damage.h"
#include "game/rules/queries/odds.h"
#include "game/rules/queries/passives.h"
#include "game/rules/queries/recipients.h"

namespace delvewick::game {
namespace {

void add_answers_to_effects(EnumSet<Answer>& answers, const Content& content, const Power& power) {
  for (const Effect& what : power.effects) {
    if (is<effect::Damage, effect::Strike, effect::Inflict, effect::Slay>(what)) answers.add(Answer::guard);
    const auto* damage = what.find<effect::Damage>();
    const auto wards = [&](const Spell& spell) {
      return std::ranges::any_of(spell.power.effects, [&](const Effect& one) {
        const auto* resist = one.find<effect::Resist>();
        return resist != nullptr && resist->element == damage->element;
      });
    };
    if (damage != nullptr && std::ranges::any_of(content.spells, wards)) answers.add(Answer::ward);
    if (is<effect::Inflict>(what)) answers.add(Answer::cure);
  }
  if (power.aim != Aim::foes) answers.add(Answer::move);
}

// What the ability's clauses would do to heroes, if it fell on these.
void add_clause_damage(Situation situation, const EffectSource& source,
                       const std::vector<CombatantRef>& targets, int sharers, Forecast& forecast) {
  for (const Clause& clause : source.ability->power.also) {
    for (const CombatantRef& target : targets) {
      if (!holds(situation, clause.condition, {*source.user, target, &source})) continue;
      const std::vector<CombatantRef> recipients =
          possible_recipients(situation.state, clause.to, *source.user, target);
      const int shares =
          sharers * (clause.to == Recipient::random_foe ? static_cast<int>(recipients.size()) : 1);
      for (const CombatantRef& who : recipients) {
        if (const auto* hero = std::get_if<HeroRef>(&who))
          add_capped(
              forecast.damage[hero->index],
              percent_of(expected_damage(situation, source, who, clause.effects), clause.chance) / shares);
      }
      if (!follows_other(clause.to) && sharers == 1) break;
    }
  }
}

void add_expected_damage(Situation situation, int rank, const CombatantRef& performer, Forecast& forecast) {
  const Ability* ability = forecast.ability;
  EffectSource source = source_of(situation, performer, ability ? Means::ability : Means::weapon);
  source.ability = ability;
  // With no one target, each blow may fall on any of those in reach.
  const bool is_spread = situation.state.fight->ranks[rank].intent.target == anyone &&
                         (ability == nullptr || ability->power.aim == Aim::foe);
  const int sharers = is_spread ? static_cast<int>(std::ranges::count(forecast.is_target, true)) : 1;
  std::vector<CombatantRef> targets;
  for (int hero = 0; hero < largest_party; ++hero) {
    if (!forecast.is_target[hero]) continue;
    targets.emplace_back(HeroRef{hero});
    const int damage = ability ? expected_damage(situation, source, HeroRef{hero}, ability->power.effects)
                               : expected_strike(situation, source, HeroRef{hero});
    add_capped(forecast.damage[hero], damage / sharers);
  }
  if (ability == nullptr) return;
  if (!is_hostile(ability->power.aim)) targets = {performer};
  add_clause_damage(situation, source, targets, sharers, forecast);
}

// Leaves out the answers that the kind's data allows but this fight does not.
EnumSet<Answer> answers_at_hand(Situation situation, int rank, const CombatantRef& performer) {
  const Fight& fight = *situation.state.fight;
  const Rank& line = fight.ranks[rank];
  if (line.intent.kind == IntentKind::flee) return {Answer::kill_first};
  EnumSet<Answer> answers =
      answers_to(situation.content, situation.content.monsters[line.kind], intended_ability(situation, rank));
  if (has_rule(situation, performer, SpecialRule::steady))
    answers.remove_all({Answer::interrupt, Answer::push_back});
  if (at_close_quarters(fight, present_ranks(fight).back())) answers.remove(Answer::push_back);
  return answers;
}

}  // namespace

std::vector<CombatantRef> performers_in(Situation situation, int rank) {
  const Fight& fight = *situation.state.fight;
  const IntentKind kind = fight.ranks[rank].intent.kind;
  const Ability* ability = intended_ability(situation, rank);
  const bool is_melee =
      ability ? ability->is_melee
              : kind == IntentKind::attack &&
                    !situation.content.monsters[fight.ranks[rank].kind].traits.has(Trait::ranged);
  if (kind == IntentKind::wait || (is_melee && !at_close_quarters(fight, rank))) return {};
  std::vector<CombatantRef> able = foes_in(fight, rank);
  std::erase_if(able, [&](const CombatantRef& who) {
    if (kind == IntentKind::flee && has_rule(situation, who, SpecialRule::pinned)) return true;
    return !can_act(statuses_of(situation.state, who)) ||
           (ability != nullptr &&
            has_rule(situation, who, ability->is_spell ? SpecialRule::silenced : SpecialRule::disarmed));
  });
  return able;
}

Forecast forecast_of(Situation situation, int rank) {
  const Rank& line = situation.state.fight->ranks[rank];
  std::vector<CombatantRef> performers = performers_in(situation, rank);
  if (performers.empty()) return {};
  Forecast forecast{line.intent.kind, intended_ability(situation, rank), line.intent.winding_up};
  if (const Ability* ability = forecast.ability) {
    if (!ability->by_each) performers.resize(1);
    if (ability->power.aim == Aim::ally && line.intent.target != anyone) forecast.ally = line.intent.target;
    if (ability->winds_up())
      forecast.damage_to_break = std::max(0, ability->break_damage - line.intent.damage_taken);
  }
  forecast.performers = static_cast<int>(performers.size());
  forecast.answers = answers_at_hand(situation, rank, performers.front());
  for (int hero = 0; hero < std::ssize(situation.state.party.heroes); ++hero)
    forecast.is_target[hero] = is_aimed_at(situation, rank, hero);
  for (const CombatantRef& performer : performers) add_expected_damage(situation, rank, performer, forecast);
  return forecast;
}

EnumSet<Answer> answers_to(const Content& content, const MonsterKind& kind, const Ability* ability) {
  EnumSet<Answer> answers;
  const bool takes_a_turn = ability == nullptr || ability->trigger == AbilityTiming::turn;
  if (kind.is_ordinary() && takes_a_turn) answers.add(Answer::kill_first);
  if (ability == nullptr) {
    answers.add_all({Answer::guard, Answer::move});
    return answers;
  }
  const bool is_steady = kind.passive.rules.has(SpecialRule::steady);
  if (is_hostile(ability->power.aim)) add_answers_to_effects(answers, content, ability->power);
  if (!takes_a_turn) answers.remove(Answer::move);
  if (ability->winds_up() && !ability->is_steady && !is_steady) answers.add(Answer::interrupt);
  if (ability->winds_up() && ability->break_damage > 0) answers.add(Answer::damage);
  if (ability->is_melee && !is_steady) answers.add(Answer::push_back);
  const auto silences = [&](const StatusId& status) {
    return content.statuses[status].passive.rules.has(SpecialRule::silenced);
  };
  if (ability->is_spell && std::ranges::none_of(kind.passive.defences.immune_to, silences))
    answers.add(Answer::silence);
  return answers;
}

bool big_move_is_coming(Situation situation) {
  return std::ranges::any_of(present_ranks(*situation.state.fight), [&](int rank) {
    return has_big_move(situation, rank) && !performers_in(situation, rank).empty();
  });
}

}  // namespace delvewick::game
