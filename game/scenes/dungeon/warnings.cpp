#include "game/scenes/dungeon/warnings.h"

#include <algorithm>
#include "game/rules/queries/pursuit.h"
#include "game/rules/queries/stalkers.h"
#include "game/scenes/screen/dialog.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/stalker_words.h"

namespace delvewick::scenes {
namespace {

struct Warning {
  std::string heading;
  std::string text;
  bool is_urgent = false;
};

std::optional<Warning> stalker_warning(const ViewContext& context) {
  const Phrases& phrases = context.phrases;
  for (const game::Stalker& stalker : game::known_stalkers(context.campaign())) {
    if (!is_prowling(context.campaign(), stalker) ||
        !stalker.den.area.grown(1).contains(context.state().cell))
      continue;
    const game::MonsterKind& kind = context.content().monsters[stalker.kind];
    const std::vector<Cell> struck = forecast_of(context.campaign(), stalker).struck;
    const bool is_held_by_a_look =
        stalker.rule == game::StalkRule::creep &&
        game::is_watching(context.state().cell, context.state().facing, stalker.cell);
    if (!is_held_by_a_look && std::ranges::count(struck, context.state().cell) > 0)
      return Warning{stalker_report(phrases, kind, game::StalkerAct::warns), "", true};
    return Warning{kind.name, stalker_rule(phrases, kind)};
  }
  return std::nullopt;
}

std::optional<Warning> pursuit_warning(const ViewContext& context) {
  constexpr int close_behind = 2;
  const game::State& state = context.state();
  if (!state.pursuit) return std::nullopt;
  const game::Outline& outline = context.content().outline;
  const Placeholder name{"pursuer", context.content().traps[outline.finale.value().pursuer].name};
  const bool is_new = state.party.has_goal && state.depth == outline.goal_depth;
  const std::string rule = is_new ? context.phrases("pursuer.rule") : "";
  if (!state.pursuit->has_come)
    return Warning{context.phrases("pursuer.due", {{"turns", std::max(1, state.pursuit->wait)}, name}), rule};
  const int steps = static_cast<int>(game::pursuers_way(state).size());
  if (steps == 0) return std::nullopt;
  return Warning{context.phrases("pursuer.behind", {{"steps", steps}, name}), rule, steps <= close_behind};
}

}  // namespace

bool draw_warning(const ViewContext& context, const ui::Painter& painter, ui::Rect area) {
  std::optional<Warning> warning = stalker_warning(context);
  if (!warning) warning = pursuit_warning(context);
  if (!warning) return false;
  const ui::TextStyle heading =
      ui::strong_text.sized(19).centred().in(warning->is_urgent ? ui::palette::bad : ui::palette::ember);
  const ui::TextStyle body = ui::body_text.sized(16).centred();
  const std::size_t lines =
      warning->text.empty() ? 0 : painter.lines_of(warning->text, area.width, body).size();
  area.height = 28 + painter.line_height(body) * static_cast<float>(lines) + (lines > 0 ? 6.0F : 0.0F);
  const float width =
      lines > 0 ? area.width : std::min(area.width, painter.width_of(warning->heading, heading));
  painter.backing(area.centred(width, area.height), 1, 30);
  painter.label(area.cut_top(28), warning->heading, heading);
  if (lines > 0) painter.paragraph(area, warning->text, body);
  return true;
}

void introduce_stalker(ScreenContext& context, const game::MonsterId& kind) {
  const Phrases& phrases = context.phrases;
  const game::MonsterKind& stalker = context.content().monsters[kind];
  ask(context,
      {.title = phrases("stalker.title", {{"monster", stalker.name}}),
       .text = joined({stalker_rule(phrases, stalker), phrases("stalker.always"), phrases("stalker.map")},
                      "\n\n"),
       .picture = picture_of(kind),
       .choices = {{.label = phrases("stalker.understood"), .action = [] {}}}});
}

}  // namespace delvewick::scenes
