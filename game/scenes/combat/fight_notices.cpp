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

}  // namespace

std::optional<TutorialHint> take_fight_hint(PlayContext& context) {
  const game::Situation situation = context.campaign();
  const auto has_skill = [&](const game::CombatantRef& hero) {
    return !game::skills_of(situation, std::get<game::HeroRef>(hero).index).empty();
  };
  const std::array suited{
      std::pair{TutorialHint::big_move, game::big_move_is_coming(situation)},
      std::pair{TutorialHint::fight, true}, std::pair{TutorialHint::intent, true},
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
        "fight.answers", {{"move", label.what}, {"answers", answers_in_brief(context.phrases, forecast)}}));
  }
  if (!lines.empty()) draw_notice(painter, area, "icons/ui/inspect", joined(lines, "\n"), palette::ember);
  return area;
}

}  // namespace delvewick::scenes
