#include "game/scenes/combat/fight_notices.h"

#include <algorithm>
#include "game/rules/queries/damage.h"
#include "game/rules/queries/skills.h"
#include "game/rules/rules.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/intent_words.h"

namespace delvewick::scenes {
namespace {

void draw_notice(const ui::Painter& painter, Rect& area, const char* icon, const std::string& text,
                 Color color) {
  constexpr float icon_side = 26;
  const ui::TextStyle style = ui::strong_text.sized(16).in(color);
  const auto lines = static_cast<float>(painter.lines_of(text, area.width - icon_side - 32, style).size());
  const Rect panel = area.cut_top(std::min(lines * painter.line_height(style), 84.0F) + 14, 6);
  painter.panel(panel);
  Rect inside = panel.inset(12, 7);
  painter.picture(inside.cut_left(icon_side, 8), icon);
  painter.paragraph(inside, text, style);
}

// A phase opens in the middle of a round, so it is no intent. One that does harm is told as it draws near.
std::optional<std::string> phase_warning(const ViewContext& context, game::Situation situation, int rank) {
  constexpr int warning_percent = 25;
  const game::FoeRef who = game::victim_in(*situation.state.fight, rank);
  const game::Foe& foe = game::foe_at(situation.state, who);
  const game::MonsterKind& kind = situation.content.monsters[who.kind];
  if (!game::has_place(kind.phases, foe.phase)) return std::nullopt;
  const game::BossPhase& next = kind.phases[foe.phase];
  if (!game::is_hostile(next.opening.power.aim) ||
      game::health_percent(situation.state, who) > next.below_percent + warning_percent)
    return std::nullopt;

  game::EffectSource source = game::source_of(situation, who, game::Means::ability);
  source.ability = &next.opening;
  int damage = 0;
  for (const game::CombatantRef& hero : game::standing_heroes(situation.state.party))
    damage = std::max(damage, game::expected_damage(situation, source, hero, next.opening.power.effects));
  return context.phrases(damage > 0 ? "fight.phase_damage" : "fight.phase",
                         {{"points", game::percent_of(foe.max_hit_points, next.below_percent)},
                          {"name", kind.name},
                          {"verb", next.opening.verb},
                          {"damage", rough_damage(context.phrases, damage)}});
}

// "interrupt it with Brand's Bash". Empty if no hero has such a skill ready.
std::string ready_interrupt(const Phrases& phrases, game::Situation situation, int rank) {
  const std::vector<game::Hero>& heroes = situation.state.party.heroes;
  for (int hero = 0; hero < std::ssize(heroes); ++hero) {
    if (!game::can_act(heroes[hero].statuses)) continue;
    for (const game::SkillId& id : game::skills_of(situation, hero)) {
      const game::Skill& skill = situation.content.skills[id];
      if (skill.power.find<game::effect::Interrupt>() != nullptr &&
          !game::why_not_use_skill(situation, hero, id, rank))
        return phrases("fight.interrupt_with", {{"hero", heroes[hero].name}, {"skill", skill.name}});
    }
  }
  return {};
}

std::string answers_for_party(const Phrases& phrases, game::Situation situation, int rank,
                              game::Forecast forecast) {
  const std::string interrupt =
      forecast.answers.has(game::Answer::interrupt) ? ready_interrupt(phrases, situation, rank) : "";
  if (!interrupt.empty()) forecast.answers.remove_all({game::Answer::interrupt});
  // Details lists them all.
  constexpr std::size_t most_answers = 3;
  const std::vector<game::Answer> answers = forecast.answers.list();
  for (std::size_t place = most_answers - (interrupt.empty() ? 0 : 1); place < answers.size(); ++place) {
    // The damage that would break it is a figure that changes, so it stays.
    if (answers[place] != game::Answer::damage) forecast.answers.remove_all({answers[place]});
  }
  return joined({interrupt, answers_in_brief(phrases, forecast)});
}

}  // namespace

std::optional<TutorialHint> take_fight_hint(PlayContext& context) {
  const game::Situation situation = context.campaign();
  const auto has_skill = [&](const game::CombatantRef& hero) {
    return !game::skills_of(situation, std::get<game::HeroRef>(hero).index).empty();
  };
  const std::array suited{
      std::pair{TutorialHint::fight, true},
      std::pair{TutorialHint::big_move, game::big_move_is_coming(situation)},
      std::pair{TutorialHint::intent, true},
      std::pair{TutorialHint::rout, !game::why_not(situation, game::Rout{})},
      std::pair{TutorialHint::skill,
                std::ranges::any_of(game::standing_heroes(situation.state.party), has_skill)}};
  for (const auto& [hint, suits] : suited) {
    if (suits && context.take_hint(hint)) return hint;
  }
  return std::nullopt;
}

Rect draw_fight_notices(const ViewContext& context, const ui::Painter& painter, Rect area,
                        const RoundPreview& preview, const std::string& why_stopped) {
  if (!why_stopped.empty()) draw_notice(painter, area, "icons/ui/danger", why_stopped, palette::gold);
  std::vector<std::string> lines;
  for (const int rank : game::present_ranks(*context.state().fight)) {
    if (auto warning = phase_warning(context, preview.situation(), rank))
      lines.push_back(*std::move(warning));
    const game::Forecast& forecast = preview.forecast(rank);
    const IntentLabel label = intent_label(context.phrases, preview.situation(), rank, forecast);
    if (label.stage == BigMoveStage::none || forecast.answers.empty()) continue;
    lines.push_back(context.phrases(
        "fight.answers",
        {{"move", label.what},
         {"answers", answers_for_party(context.phrases, preview.situation(), rank, forecast)}}));
  }
  if (!lines.empty()) draw_notice(painter, area, "icons/ui/inspect", joined(lines, "\n"), palette::ember);
  return area;
}

}  // namespace delvewick::scenes
