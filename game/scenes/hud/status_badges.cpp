#include "game/scenes/hud/status_badges.h"

#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/intent_words.h"

namespace delvewick::scenes {
namespace {

void draw_badge_number(const ui::Painter& painter, Point right, int number, Color color) {
  const std::string text = std::to_string(number);
  const float width = 4 + 7.5F * static_cast<float>(text.size());
  const Rect area{right.x - width, right.y - 7, width, 14};
  painter.canvas().fill(area, palette::ink);
  painter.label(area, text, ui::small_text.centred().in(color));
}

}  // namespace

void draw_status_badge(const ViewContext& context, const ui::Painter& painter, Rect area,
                       const game::ActiveStatus& status) {
  painter.canvas().fill(area, palette::ink.with_alpha(220));
  painter.picture(Rect{area}.cut_left(area.height), icon_of(context.content(), status.kind));
  if (status.turns > 0)
    draw_badge_number(painter, {area.right(), area.bottom() - 6}, status.turns, palette::parchment);
  if (has_strength(context.content().statuses[status.kind]))
    draw_badge_number(painter, {area.right(), area.y + 6}, status.strength, palette::ember);
}

void explain_on_hover(const ViewContext& context, const ui::Widgets& widgets, const ui::ControlId& id,
                      Rect area, const game::ActiveStatus& status, std::function<void()> on_click) {
  widgets.controls().add({.id = id,
                          .area = area,
                          .activate = std::move(on_click),
                          .help = explain_status(context.phrases, context.content(), status),
                          .focusable = false});
}

}  // namespace delvewick::scenes
