#include "game/scenes/story/epilogue.h"

#include <algorithm>

#include "game/scenes/context/story_seen.h"

namespace delvewick::scenes {
namespace {

constexpr float paragraph_gap = 9;

float height_of_paragraphs(const ui::Painter& painter, std::span<const std::string> paragraphs, float width,
                           const ui::TextStyle& style) {
  float height = 0;
  for (const std::string& text : paragraphs) {
    height += static_cast<float>(painter.lines_of(text, width, style).size()) * painter.line_height(style) +
              paragraph_gap;
  }
  return height;
}

void draw_unseen(const ViewContext& context, const ui::Painter& painter, Rect& area) {
  const SeenTally tally = tally_of(context.settings.story_seen, context.campaign());
  SeenCount monsters;
  for (const game::MonsterKind& kind : context.content().monsters) {
    ++monsters.total;
    if (context.settings.monsters_met.contains(kind.id.name)) ++monsters.seen;
  }
  for (const auto& [key, count] : {std::pair{"unseen.monsters", monsters},
                                   {"unseen.events", tally.events},
                                   {"unseen.quests", tally.quests},
                                   {"unseen.endings", tally.endings}}) {
    if (count.total == 0) continue;
    Rect row = area.cut_bottom(25);
    painter.label(row.cut_left(120, 8), context.phrases(key), ui::body_text.sized(17).in(palette::muted));
    painter.label(
        row.cut_right(170, 12),
        context.phrases("unseen.left", {{"count", count.total - count.seen}, {"total", count.total}}),
        ui::strong_text.sized(16).to_right());
    painter.meter(row.centred(row.width, 8), static_cast<float>(count.seen) / static_cast<float>(count.total),
                  palette::gold);
  }
  painter.heading(area.cut_bottom(24, 6), context.phrases("unseen.title"));
}

}  // namespace

std::size_t draw_ending_text(const ui::Widgets& widgets, const game::EndingView& ending, std::size_t first,
                             const Choice& go_on, const Choice& skip) {
  constexpr ui::TextStyle style = ui::body_text.sized(21).centred();
  constexpr float width = 900;
  constexpr float most_height = 270;
  const std::span rest = std::span{ending.paragraphs}.subspan(first);
  std::size_t count = std::min<std::size_t>(1, rest.size());
  while (count < rest.size() &&
         height_of_paragraphs(widgets, rest.first(count + 1), width, style) <= most_height)
    ++count;
  const float height = std::min(height_of_paragraphs(widgets, rest.first(count), width, style), 520.0F);

  Rect screen = widgets.canvas().bounds();
  const Color dark = palette::ink.with_alpha(225);
  const Rect band = screen.cut_bottom(height + 134);
  widgets.canvas().fill(band, dark);
  widgets.canvas().shade_down(screen.cut_bottom(110), dark.with_alpha(0), dark);
  Rect inside = band.centred(width, band.height);
  widgets.label(inside.cut_top(52, 10), ending.name, ui::title_text.sized(38).centred().in(palette::gold));
  Rect words = inside.cut_top(height, 10);
  for (const std::string& text : rest.first(count))
    words.cut_top(widgets.paragraph(words, text, style), paragraph_gap);
  const Rect foot = inside.cut_top(38);
  widgets.button({"go_on"}, foot.centred(240, 38), go_on);
  widgets.shortcut({"skip"}, Rect{foot}.cut_right(widgets.shortcut_width(skip)), skip);
  return count;
}

void draw_run_story(const ViewContext& context, const ui::Painter& painter, Rect area,
                    const std::vector<std::string>& lines) {
  draw_unseen(context, painter, area);
  painter.heading(area.cut_top(24, 6), context.phrases("ending.story"));
  const Rect bullets = area.cut_left(18);
  ui::TextStyle style = ui::body_text.sized(19);
  while (style.size > 9 && height_of_paragraphs(painter, lines, area.width, style) > area.height)
    style.size -= 0.5F;
  for (const std::string& line : lines) {
    painter.diamond({bullets.x + 5, area.y + painter.line_height(style) / 2}, 3, palette::bronze);
    area.cut_top(painter.paragraph(area, line, style), paragraph_gap);
  }
}

}  // namespace delvewick::scenes
