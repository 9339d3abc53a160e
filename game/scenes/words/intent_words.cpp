#include "game/scenes/words/intent_words.h"

#include <algorithm>
#include <numeric>

#include "game/rules/queries/odds.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

using namespace game;

std::vector<Effect> effects_of_intent(const MonsterKind& kind, const Forecast& forecast) {
  std::vector<Effect> effects;
  if (forecast.ability) {
    effects = forecast.ability->power.effects;
    for (const Clause& clause : forecast.ability->power.also)
      std::ranges::copy(clause.effects, std::back_inserter(effects));
  } else if (forecast.kind == IntentKind::attack) {
    for (const Attack& attack : kind.attacks) std::ranges::copy(attack.on_hit, std::back_inserter(effects));
  }
  return effects;
}

const char* icon_of_intent(const Forecast& forecast) {
  if (forecast.kind == IntentKind::wait) return "icons/intents/wait";
  if (forecast.kind == IntentKind::flee) return "icons/intents/flee";
  if (forecast.ability == nullptr) return "icons/intents/attack";
  const Power& power = forecast.ability->power;
  if (forecast.ability->winds_up()) return "icons/intents/big_move";
  if (power.find<effect::Summon>()) return "icons/intents/summon";
  if (!is_hostile(power.aim)) return power.find<effect::Heal>() ? "icons/intents/heal" : "icons/intents/buff";
  if (power.find<effect::Damage>() == nullptr && power.find<effect::Strike>() == nullptr)
    return "icons/intents/debuff";
  return forecast.ability->is_spell ? "icons/intents/spell" : "icons/intents/attack";
}

std::string name_of_intent(const Phrases& phrases, const Fight& fight, int rank, const Forecast& forecast) {
  if (const Ability* ability = forecast.ability)
    return ability->name.empty() ? phrases.word("verbs", ability->verb)
                                 : phrases.word("abilities", ability->name);
  if (forecast.kind == IntentKind::attack) return phrases("intent.attack", {{"count", forecast.performers}});
  if (forecast.kind == IntentKind::flee) return phrases("intent.flee");
  const bool is_able = std::ranges::any_of(
      fight.ranks[rank].foes, [](const Foe& foe) { return foe.is_present() && can_act(foe.statuses); });
  if (is_able && fight.ranks[rank].intent.kind == IntentKind::wait) return phrases("intent.wait");
  return phrases(is_able && !at_close_quarters(fight, rank) ? "intent.too_far" : "intent.unable");
}

std::string friendly_target(const Phrases& phrases, Situation situation, const Forecast& forecast) {
  const Power& power = forecast.ability->power;
  if (const auto* summon = power.find<effect::Summon>())
    return phrases("intent.calls", {{"monsters", situation.content.monsters[summon->monster].plural}});
  if (forecast.ally) {
    return phrases(
        "intent.for",
        {{"target", name_of_rank(situation.content, situation.state.fight->ranks[*forecast.ally])}});
  }
  return phrases(power.aim == Aim::self ? "intent.for_itself" : "intent.for_allies");
}

std::string hostile_target(const Phrases& phrases, Situation situation, const Forecast& forecast) {
  const Party& party = situation.state.party;
  const auto first =
      static_cast<int>(std::ranges::find(forecast.is_target, true) - forecast.is_target.begin());
  const auto count = std::ranges::count(forecast.is_target, true);
  if (count == 0) return "";
  if (count == 1) return phrases("intent.at", {{"target", party.heroes[first].name}});
  const Aim aim = forecast.ability ? forecast.ability->power.aim : Aim::foe;
  if (aim == Aim::foes) return phrases("intent.at_all");
  const bool reaches_back = std::ranges::any_of(heroes_in(party, Row::back), [&](const CombatantRef& who) {
    return forecast.is_target[std::get<HeroRef>(who).index];
  });
  if (aim == Aim::foe) return phrases(reaches_back ? "intent.at_anyone" : "intent.at_anyone_in_front");
  return phrases(reaches_back ? "intent.at_back" : "intent.at_front");
}

std::string damage_of_intent(const Phrases& phrases, const Forecast& forecast) {
  int total = 0;
  for (const int damage : forecast.damage) add_capped(total, damage);
  const auto harmed =
      static_cast<int>(std::ranges::count_if(forecast.damage, [](int damage) { return damage > 0; }));
  if (harmed <= 1 || forecast.ability == nullptr || forecast.ability->power.aim == Aim::foe)
    return rough_damage(phrases, total);
  return phrases("intent.each", {{"damage", rough_damage(phrases, total / harmed)}});
}

std::string side_effect(const Phrases& phrases, const Content& content, const Effect& what) {
  using namespace effect;
  return match(
      what,
      [&](const Inflict& e) {
        const StatusKind& kind = content.statuses[e.status];
        return phrases(e.chance < 100 ? "intent.may_give" : "intent.gives",
                       {{"status", kind.name}, {"description", kind.description}});
      },
      [&](const Damage& e) {
        return e.element == Element::physical
                   ? ""
                   : phrases("intent.element", {{"element", phrases("element", e.element)}});
      },
      [&](const Boost& e) { return fmt::format("{} {:+}", phrases("stat", e.stat), e.amount); },
      [&](const Heal&) { return phrases("intent.heals"); },
      [&](const Slay&) { return phrases("intent.slays"); },
      [&](const Steal&) { return phrases("intent.steals"); },
      [&](const Rust&) { return phrases("intent.rusts"); },
      [&](const Drain& e) { return phrases("drains", e.essence); },
      [&](const Shift&) { return phrases("intent.shifts"); }, [](const auto&) { return std::string{}; });
}

}  // namespace

std::string rough_damage(const Phrases& phrases, int hundredths) {
  return hundredths <= 0 ? ""
                         : phrases("intent.roughly", {{"amount", std::max(1, (hundredths / 50 + 1) / 2)}});
}

IntentLabel intent_label(const Phrases& phrases, Situation situation, int rank, const Forecast& forecast) {
  const Fight& fight = *situation.state.fight;
  const bool is_friendly = forecast.ability != nullptr && !is_hostile(forecast.ability->power.aim);
  IntentLabel label{icon_of_intent(forecast), name_of_intent(phrases, fight, rank, forecast),
                    (is_friendly ? friendly_target : hostile_target)(phrases, situation, forecast),
                    damage_of_intent(phrases, forecast)};
  for (const Effect& what : effects_of_intent(situation.content.monsters[fight.ranks[rank].kind], forecast)) {
    const auto* inflict = what.find<effect::Inflict>();
    if (inflict != nullptr && label.status_icon.empty())
      label.status_icon = icon_of(situation.content, inflict->status);
  }
  if (forecast.ability != nullptr && forecast.ability->winds_up())
    label.stage = forecast.winding_up ? BigMoveStage::winding_up : BigMoveStage::landing;
  return label;
}

std::vector<std::string> side_effects_of(const Phrases& phrases, Situation situation, int rank,
                                         const Forecast& forecast) {
  const MonsterKind& kind = situation.content.monsters[situation.state.fight->ranks[rank].kind];
  std::vector<std::string> lines;
  for (const Effect& what : effects_of_intent(kind, forecast)) {
    std::string line = side_effect(phrases, situation.content, what);
    if (!line.empty() && std::ranges::count(lines, line) == 0) lines.push_back(std::move(line));
  }
  return lines;
}

std::string answers_in_brief(const Phrases& phrases, const Forecast& forecast) {
  std::vector<std::string> answers;
  for (const Answer answer : forecast.answers.list())
    answers.push_back(phrases("answer", answer, {{"amount", forecast.damage_to_break}}));
  return joined(answers);
}

std::vector<std::string> answers_in_full(const Phrases& phrases, EnumSet<Answer> answers) {
  std::vector<std::string> lines;
  for (const Answer answer : answers.list()) lines.push_back(phrases("answer_help", answer));
  return lines;
}

std::string cause_of_defeat(const Phrases& phrases, const Content& content, const HarmDone& worst) {
  return phrases(worst.verb.empty() ? "defeat.attacks" : "defeat.move",
                 {{"amount", worst.damage},
                  {"monster", content.monsters[worst.kind].name},
                  {"verb", phrases.word("verbs", worst.verb)}});
}

bool has_strength(const StatusKind& kind) {
  return kind.most_strength > 1 || kind.strength_per_level > 0 || kind.strength > 1;
}

std::string explain_status(const Phrases& phrases, const Content& content, const ActiveStatus& status) {
  const StatusKind& kind = content.statuses[status.kind];
  const std::string figures =
      joined({has_strength(kind) ? phrases("intent.strength", {{"strength", status.strength}}) : "",
              phrases("intent.rounds_left", {{"rounds", status.turns}})});
  return phrases("intent.status",
                 {{"status", kind.name}, {"figures", figures}, {"description", kind.description}});
}

}  // namespace delvewick::scenes
