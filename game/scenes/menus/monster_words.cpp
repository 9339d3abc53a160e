#include "game/scenes/menus/monster_words.h"

#include <algorithm>

#include "game/rules/queries/intents.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

void add_line_once(std::vector<std::string>& lines, std::string line) {
  if (!line.empty() && std::ranges::count(lines, line) == 0) lines.push_back(std::move(line));
}

std::string effect_in_brief(const ViewContext& context, const game::Effect& what) {
  using namespace game::effect;
  const Phrases& phrases = context.phrases;
  const auto damage = [&](game::Element element) {
    return phrases(element == game::Element::physical ? "does.damage" : "does.element",
                   {{"element", phrases("element", element)}});
  };
  return match(
      what, [&](const Damage& e) { return damage(e.element); },
      [&](const Strike& e) { return damage(e.element.value_or(game::Element::physical)); },
      [&](const Inflict& e) { return context.content().statuses[e.status].name; },
      [&](const Boost& e) { return fmt::format("{} {:+}", phrases("stat", e.stat), e.amount); },
      [&](const Summon& e) {
        return phrases("intent.calls", {{"monsters", context.content().monsters[e.monster].plural}});
      },
      [&](const Shift& e) { return phrases(e.to == game::Row::front ? "does.forward" : "does.back"); },
      [&](const Heal&) { return phrases("does.heal"); }, [&](const Cure&) { return phrases("does.cure"); },
      [&](const Slay&) { return phrases("does.slay"); }, [&](const Steal&) { return phrases("does.steal"); },
      [&](const Rust&) { return phrases("does.rust"); },
      [&](const Drain& e) {
        return phrases(e.essence == DrainedStat::experience ? "does.drain_experience" : "does.drain_magic");
      },
      [&](const Escape&) { return phrases("does.escape"); }, [](const auto&) { return std::string{}; });
}

// "fire damage, Burning (the party)".
std::string effects_on(const ViewContext& context, const std::vector<game::Effect>& effects,
                       const std::string& whom) {
  std::vector<std::string> parts;
  for (const game::Effect& what : effects) add_line_once(parts, effect_in_brief(context, what));
  const auto is_summons = [](const game::Effect& what) { return is<game::effect::Summon>(what); };
  if (parts.empty() || std::ranges::all_of(effects, is_summons)) return joined(parts);
  return context.phrases("does.to", {{"effects", joined(parts)}, {"whom", whom}});
}

std::string clause_in_brief(const ViewContext& context, const game::Clause& clause) {
  return effects_on(context, clause.effects, context.phrases("recipient", clause.to));
}

std::string power_in_brief(const ViewContext& context, const game::Power& power) {
  std::vector<std::string> parts{
      effects_on(context, power.effects, context.phrases("monster_aim", power.aim))};
  for (const game::Clause& clause : power.also) add_line_once(parts, clause_in_brief(context, clause));
  return joined(parts, "; ");
}

std::string titled_line(const Phrases& phrases, const std::string& title, const std::string& text) {
  return text.empty() ? title : phrases("bestiary.line", {{"name", title}, {"text", text}});
}

std::string ability_line(const ViewContext& context, const game::Ability& ability) {
  const Phrases& phrases = context.phrases;
  const std::string name = ability.name.empty()
                               ? phrases("bestiary.unnamed", {{"verb", phrases.word("verbs", ability.verb)}})
                               : phrases.word("abilities", ability.name);
  return titled_line(phrases, name, power_in_brief(context, ability.power));
}

// A boss's phases often repeat a move, which is listed as it first appears.
std::vector<const game::Ability*> distinct_abilities(const game::MonsterKind& kind) {
  std::vector<const game::Ability*> found;
  for (int phase = 0; phase <= std::ssize(kind.phases); ++phase) {
    for (const game::Ability& ability : kind.repertoire_in(phase).abilities) {
      const auto is_same = [&](const game::Ability* other) {
        return other->name == ability.name && other->verb == ability.verb &&
               other->trigger == ability.trigger && other->winds_up() == ability.winds_up();
      };
      if (std::ranges::none_of(found, is_same)) found.push_back(&ability);
    }
  }
  return found;
}

// "When hurt by fire".
std::string occasion_of(const ViewContext& context, const game::Reaction& reaction) {
  const Phrases& phrases = context.phrases;
  const game::CombatCondition& condition = reaction.clause.condition;
  std::vector<std::string> parts{phrases("occasion", reaction.on)};
  if (condition.element)
    parts.push_back(phrases("bestiary.by", {{"cause", phrases("element", *condition.element)}}));
  if (condition.by) parts.push_back(phrases("bestiary.by", {{"cause", phrases("means", *condition.by)}}));
  const game::CombatantTest self = condition.self.value_or(game::CombatantTest{});
  if (self.has)
    parts.push_back(phrases("bestiary.while", {{"status", context.content().statuses[*self.has].name}}));
  if (self.lacks)
    parts.push_back(phrases("bestiary.unless", {{"status", context.content().statuses[*self.lacks].name}}));
  return joined(parts, " ");
}

}  // namespace

std::string role_of(const Phrases& phrases, const game::MonsterKind& kind) {
  if (kind.is_boss()) return phrases("role.boss");
  if (kind.stalks) return phrases("role.stalker");
  return kind.role.empty() ? "" : phrases.word("role", kind.role);
}

std::vector<std::string> big_move_lines(const ViewContext& context, const game::MonsterKind& kind) {
  std::vector<std::string> lines;
  for (const game::Ability* ability : distinct_abilities(kind)) {
    if (!ability->winds_up()) continue;
    std::vector<std::string> answers;
    for (const game::Answer answer : game::answers_to(context.content(), kind, ability).list())
      answers.push_back(context.phrases("answer", answer, {{"amount", ability->break_damage}}));
    lines.push_back(
        joined({ability_line(context, *ability),
                answers.empty() ? "" : context.phrases("bestiary.answers", {{"list", joined(answers)}})},
               " "));
  }
  return lines;
}

std::vector<std::string> move_lines(const ViewContext& context, const game::MonsterKind& kind) {
  std::vector<std::string> blows;
  for (const game::Attack& attack : kind.attacks) {
    add_line_once(blows, effect_in_brief(context, game::effect::Strike{.element = attack.element}));
    for (const game::Effect& what : attack.on_hit) add_line_once(blows, effect_in_brief(context, what));
  }
  std::vector<std::string> lines;
  // Plain damage goes without saying.
  if (!blows.empty() && blows != std::vector{context.phrases("does.damage")})
    lines.push_back(titled_line(context.phrases, context.phrases("hero.attack"), joined(blows)));
  for (const game::Ability* ability : distinct_abilities(kind)) {
    if (!ability->winds_up() && ability->trigger == game::AbilityTiming::turn)
      lines.push_back(ability_line(context, *ability));
  }
  return lines;
}

std::vector<std::string> reaction_lines(const ViewContext& context, const game::MonsterKind& kind) {
  const Phrases& phrases = context.phrases;
  std::vector<std::string> lines;
  const auto add = [&](const std::string& occasion, const std::string& text) {
    if (!text.empty()) add_line_once(lines, titled_line(phrases, occasion, text));
  };
  for (const game::Ability* ability : distinct_abilities(kind)) {
    if (ability->trigger == game::AbilityTiming::turn) continue;
    add(phrases(ability->trigger == game::AbilityTiming::death ? "occasion.death" : "bestiary.struck_close"),
        power_in_brief(context, ability->power));
  }
  for (const game::Reaction& reaction : kind.passive.reactions)
    add(occasion_of(context, reaction), clause_in_brief(context, reaction.clause));
  for (const game::BossPhase& phase : kind.phases)
    add(phrases("bestiary.below", {{"percent", phase.below_percent}}),
        power_in_brief(context, phase.opening.power));
  return lines;
}

}  // namespace delvewick::scenes
