#include "game/scenes/hud/title_card.h"

#include <algorithm>

namespace delvewick::scenes {

void draw_title_card(const ViewContext& context, const ui::Painter& painter, const TitleCard& card) {
  constexpr float bar_height = 44;
  platform::Canvas& canvas = painter.canvas();
  Rect screen = canvas.bounds();
  const float closed = context.settings.reduced_motion ? 1 : card.bars;
  canvas.fill(Rect{screen}.cut_top(0.5F * bar_height * closed), rgb(0));
  canvas.fill(Rect{screen}.cut_bottom(bar_height * closed), rgb(0));
  painter.label(screen.cut_bottom(bar_height).inset(24, 8), context.phrases("fight.skip"),
                ui::small_text.to_right().in(ui::faded(palette::muted, closed)));
  if (card.words <= 0) return;

  canvas.shade_down(Rect{screen}.cut_bottom(250), rgb(0).with_alpha(0),
                    ui::faded(rgb(0), 0.85F * card.words));
  Rect area = screen.cut_bottom(168).centred(920, 168);
  const Color gold = ui::faded(palette::gold, card.words);
  const Rect heading = area.cut_top(72, 4).inset(90, 0);
  const float width = painter.label(heading, card.title, ui::title_text.sized(50).centred().in(gold));
  if (!card.icon.empty()) {
    painter.picture({heading.centre().x - width / 2 - 84, heading.y, 72, 72}, card.icon,
                    ui::faded(platform::untinted, card.words));
  }
  const Rect rule = area.cut_top(1.5F, 12).centred(area.width * (0.4F + 0.6F * card.words), 1.5F);
  canvas.shade_across(rule.column(0, 2), gold.with_alpha(0), gold);
  canvas.shade_across(rule.column(1, 2), gold, gold.with_alpha(0));
  painter.diamond(rule.centre(), 5, gold);
  painter.paragraph(area, card.line,
                    ui::body_text.sized(21).centred().in(ui::faded(palette::parchment, card.words)));
}

bool is_fresh_press(const Input& input) {
  const auto* pressed = std::get_if<platform::Pressed>(&input);
  return pressed != nullptr ? !pressed->repeat : is<platform::Clicked>(input);
}

float ramp(double time, double from, double to) {
  const auto share = static_cast<float>(std::clamp((time - from) / (to - from), 0.0, 1.0));
  return share * share * (3 - 2 * share);
}

}  // namespace delvewick::scenes
