#include "game/scenes/story/event_panel.h"

#include <algorithm>
#include <vector>

#include "game/scenes/hud/party_cards.h"
#include "game/scenes/hud/story_notes.h"

namespace delvewick::scenes {
namespace {

constexpr float picture_side = 208;
constexpr float choice_pitch = 39;
constexpr float outcome_row = 25;
constexpr std::size_t most_outcome_rows = 3;
constexpr ui::TextStyle page_text = ui::body_text.sized(21);

struct OutcomeRows {
  ui::TextStyle style = ui::strong_text.sized(16);
  std::vector<std::span<const Banner::Line>> rows;
};

float width_of_outcome(const ui::Painter& painter, const Banner::Line& line, const ui::TextStyle& style) {
  return (line.icon.empty() ? 0 : outcome_row + 2) + painter.width_of(line.message.text, style) + 20;
}

// Side by side, and smaller if a whole party's worth would crowd out the page.
OutcomeRows flow_outcomes(const ui::Painter& painter, float width, std::span<const Banner::Line> outcomes) {
  for (OutcomeRows flow;; flow.style.size -= 1) {
    flow.rows.clear();
    for (std::span<const Banner::Line> rest = outcomes; !rest.empty();) {
      std::size_t count = 1;
      for (float used = width_of_outcome(painter, rest[0], flow.style); count < rest.size(); ++count) {
        used += width_of_outcome(painter, rest[count], flow.style);
        if (used > width) break;
      }
      flow.rows.push_back(rest.first(count));
      rest = rest.subspan(count);
    }
    if (flow.rows.size() <= most_outcome_rows || flow.style.size <= 11) return flow;
  }
}

float height_of(const OutcomeRows& flow) {
  const auto rows = static_cast<float>(flow.rows.size());
  return rows * (flow.rows.size() > most_outcome_rows ? 18 : outcome_row);
}

void draw_outcomes(const ui::Painter& painter, Rect area, const OutcomeRows& flow) {
  const int count = static_cast<int>(flow.rows.size());
  for (int index = 0; index < count; ++index) {
    Rect row = area.row(index, count);
    for (const Banner::Line& line : flow.rows[index]) {
      Rect place = row.cut_left(std::min(row.width, width_of_outcome(painter, line, flow.style)));
      if (!line.icon.empty()) painter.picture(place.cut_left(outcome_row - 3, 5), line.icon);
      painter.label(place, line.message.text, flow.style.in(line.message.color));
    }
  }
}

void draw_event_heading(const ui::Painter& painter, Rect area, const game::EventView& page) {
  const bool is_speech = !page.speaker.empty();
  if (is_speech && page.speaker.find(page.title) == std::string::npos)
    area.cut_right(painter.label(area.column(1, 2), page.title, ui::small_text.sized(15).to_right()), 14);
  area.cut_left(
      painter.label(area, is_speech ? page.speaker : page.title, ui::title_text.sized(24).in(palette::gold)),
      16);
  if (area.width < 20) return;
  painter.diamond({area.x, area.centre().y}, 3.5F, palette::gold);
  painter.canvas().shade_across({area.x + 8, area.centre().y - 0.6F, area.width - 8, 1.2F}, palette::bronze,
                                palette::bronze.with_alpha(0));
}

void draw_event_foot(const ui::Widgets& widgets, Rect area, const EventPanel& panel) {
  area.cut_right(widgets.label(area, panel.status, ui::strong_text.sized(15).to_right().in(palette::gold)),
                 8);
  for (int index = 0; Choice shortcut : panel.shortcuts) {
    shortcut.color = palette::muted;
    // Each keeps its place when a click takes away the names of the keys.
    widgets.shortcut({"shortcut", index++}, area.cut_left(156, 6), shortcut);
  }
}

}  // namespace

bool is_backdrop(std::string_view picture) { return picture.starts_with("screens/"); }

void draw_event_panel(const ui::Widgets& widgets, const EventPanel& panel) {
  constexpr Point margin{22, 16};
  constexpr float foot = 28;
  const game::EventView& page = panel.page;
  std::string picture = page.speaker_picture;
  if (picture.empty() && !is_backdrop(page.picture)) picture = page.picture;

  const Rect screen = widgets.canvas().bounds();
  Rect area = Rect{0, 12, screen.width, party_strip(screen).y - 32}.centred(picture.empty() ? 880 : 1110,
                                                                            screen.height);
  const float picture_room = picture.empty() ? 0 : picture_side + 24;
  const float width = area.width - 2 * margin.x - picture_room;
  const float heading = page.title.empty() && page.speaker.empty() ? 0 : 40;
  const float words = static_cast<float>(widgets.lines_of(page.text, width, page_text).size()) *
                      widgets.line_height(page_text);
  const OutcomeRows outcomes = flow_outcomes(widgets, width, panel.outcomes);
  const float choices = choice_pitch * static_cast<float>(panel.choices.size());
  const float needed = heading + words + 8 + height_of(outcomes) + 8 + choices + 2 + foot;
  const Rect frame = area.cut_bottom(
      std::min(area.height, std::max(needed, picture.empty() ? 0 : picture_side) + 2 * margin.y));
  widgets.panel(frame);

  Rect inside = frame.inset(margin.x, margin.y);
  if (!picture.empty())
    draw_framed(widgets, inside.cut_left(picture_side, 24).cut_top(picture_side), picture);
  draw_event_foot(widgets, inside.cut_bottom(foot, 2), panel);
  Rect buttons = inside.cut_bottom(choices, 8);
  for (int index = 0; const Choice& choice : panel.choices)
    widgets.button({"choice", index++}, buttons.cut_top(choice_pitch - 3, 3), choice);
  if (heading > 0) draw_event_heading(widgets, inside.cut_top(heading - 6, 6), page);
  draw_outcomes(widgets, inside.cut_bottom(height_of(outcomes), 7), outcomes);
  widgets.paragraph(inside, page.text, page_text.in(ui::faded(palette::parchment, panel.strength)));
}

}  // namespace delvewick::scenes
