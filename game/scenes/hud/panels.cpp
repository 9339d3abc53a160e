#include "game/scenes/hud/panels.h"

#include <cmath>
#include <numbers>
#include <ranges>
#include <vector>
#include "game/rules/queries/surroundings.h"

#include <algorithm>
#include "game/rules/queries/items.h"
#include "game/scenes/words/descriptions.h"

namespace delvewick::scenes {
namespace {

void draw_light_gauge(const ViewContext& context, const ui::Painter& painter, Rect row) {
  const std::optional<game::Item>& light = context.state().party.light;
  painter.picture(row.cut_left(28, 6), light ? icon_of(context.content(), *light) : "icons/ui/torch",
                  light ? platform::untinted : palette::faint);
  const Rect bar = row.cut_bottom(7, 2);
  if (!light) {
    painter.label(row, context.phrases("hud.no_light"), ui::small_text.sized(15).in(palette::bad));
    painter.meter(bar, 0, palette::ember);
    return;
  }
  const game::ItemKind& kind = context.content().items[light->kind];
  const int left = light->details.charges;
  const bool burns = kind.lamp.fuel > 0;
  painter.labelled_value(row, kind.name, burns ? context.phrases("hud.turns", {{"turns", left}}) : "",
                         ui::small_text.sized(15).in(palette::parchment));
  painter.meter(bar, burns ? static_cast<float>(left) / static_cast<float>(kind.lamp.fuel) : 1,
                palette::ember);
}

void draw_danger_gauge(const ViewContext& context, const ui::Painter& painter, Rect row) {
  constexpr int steps = 8;
  const int danger = game::danger_percent(context.campaign());
  painter.picture(row.cut_left(28, 6), "icons/ui/danger");
  const Rect bar = row.cut_bottom(7, 2);
  constexpr std::array words{"hud.quiet", "hud.uneasy", "hud.stirring", "hud.close"};
  constexpr std::array colors{palette::good, palette::gold, palette::ember, palette::bad};
  const std::vector<game::SeenGroup> groups =
      game::groups_in_view(context.campaign(), game::cells_in_view(context.campaign()));
  const bool is_hunted = std::ranges::count(groups, Activity::chasing, &game::SeenGroup::activity) > 0;
  const int band = is_hunted ? 3 : std::clamp(danger / 25, 0, 3);
  painter.labelled_value(row, context.phrases("hud.danger"),
                         context.phrases(is_hunted ? "hud.hunted" : words[band]),
                         ui::small_text.sized(15).in(colors[band]));
  for (int step = 0; step < steps; ++step) {
    painter.meter(bar.column(step, steps, 4), danger * steps > step * 100 ? 1.0F : 0.0F, colors[step / 2]);
  }
}

// Icon and words for each key, blessing and the goal.
std::vector<std::pair<std::string, std::string>> carried_entries(const ViewContext& context) {
  const game::State& state = context.state();
  std::vector<std::pair<std::string, std::string>> things;
  if (state.party.has_goal)
    things.emplace_back("icons/items/" + context.content().outline.goal.value().item.name,
                        context.phrases("hud.amulet"));
  for (const KeyId& key : state.here().progress.keys) {
    things.emplace_back("icons/ui/key",
                        context.phrases("hud.key", {{"key", context.phrases.word("keys", key.name)}}));
  }
  for (const game::Blessing blessing : every<game::Blessing>()) {
    if (const int turns = state.party.blessings[blessing]; turns > 0) {
      things.emplace_back(icon_of(blessing),
                          fmt::format("{} ({})", context.phrases("blessing", blessing), turns));
    }
  }
  constexpr std::size_t most_shown = 8;
  things.resize(std::min(things.size(), most_shown));
  return things;
}

bool is_shown_elsewhere(const HudState& hud, const Message& message) {
  const auto is_line = [&](const Banner::Line& line) { return line.message.text == message.text; };
  const auto is_aside = [&](const Aside& aside) {
    return message.text.find(aside.text) != std::string::npos;
  };
  return (hud.banner && std::ranges::any_of(hud.banner->lines, is_line)) ||
         std::ranges::any_of(hud.asides, is_aside);
}

}  // namespace

Rect panel_bounds(Rect screen) { return screen.inset(14).centred(1680, screen.height); }

void draw_vignette(platform::Canvas& canvas) {
  const Color clear{0, 0, 0, 0};
  canvas.shade_down(canvas.bounds().cut_top(100), clear.with_alpha(150), clear);
  canvas.shade_down(canvas.bounds().cut_bottom(230), clear, clear.with_alpha(215));
  canvas.shade_across(canvas.bounds().cut_left(150), clear.with_alpha(110), clear);
  canvas.shade_across(canvas.bounds().cut_right(150), clear, clear.with_alpha(110));
}

void draw_header(const ViewContext& context, const ui::Painter& painter, int depth) {
  // A lost fight is still being shown when the party has woken in town, so this is not always `theme_here`.
  const std::string title =
      header_of(context.phrases, game::theme_of_level(context.campaign(), depth), depth);
  const Point middle{painter.canvas().bounds().centre().x, 28};
  const float half =
      painter.label(Rect::around(middle, 420, 34), title, ui::title_text.sized(24).centred()) / 2 + 22;
  painter.canvas().shade_across({middle.x + half, middle.y, 80, 1}, palette::gold,
                                palette::gold.with_alpha(0));
  painter.canvas().shade_across({middle.x - half - 80, middle.y, 80, 1}, palette::gold.with_alpha(0),
                                palette::gold);
  for (const float side : {-half, half}) painter.diamond(middle + Point{side, 0.5F}, 4, palette::gold);
}

void draw_compass(const ViewContext& context, const ui::Painter& painter, float angle) {
  constexpr float quarter = std::numbers::pi_v<float> / 2;
  const Point middle{painter.canvas().bounds().centre().x, 58};
  for (const Direction way : directions) {
    const float off = std::remainder(static_cast<float>(index_of(way)) - angle / quarter, 4.0F);
    const float nearness = std::max(0.0F, 1 - std::abs(off));
    const Color color =
        ui::faded(ui::mix(palette::muted, palette::gold, nearness), 2.6F - 1.8F * std::abs(off));
    painter.label(Rect::around(middle + Point{off * 84, 0}, 40, 24), context.phrases("compass", way),
                  ui::strong_text.sized(15 + 5 * nearness).centred().in(color));
    if (std::abs(off + 0.5F) < 1.2F) painter.diamond(middle + Point{(off + 0.5F) * 84, 0}, 2, palette::muted);
  }
  painter.arrow(middle + Point{0, 18}, {0, -5}, palette::gold);
}

Rect draw_supplies(const ViewContext& context, const ui::Painter& painter) {
  const auto things = carried_entries(context);
  const Rect panel = panel_bounds(painter.canvas().bounds())
                         .cut_left(232)
                         .cut_top(118 + 22 * static_cast<float>(things.size()));
  painter.panel(panel);
  Rect inside = panel.inset(12, 9);
  draw_light_gauge(context, painter, inside.cut_top(29, 8));
  draw_danger_gauge(context, painter, inside.cut_top(29, 10));
  const auto count = [&](Rect area, std::string_view icon, const std::string& text) {
    painter.picture(area.cut_left(24, 5), icon);
    painter.label(area, text, ui::small_text.sized(15).in(palette::parchment));
  };
  const Rect purse = inside.cut_top(24);
  count(purse.column(0, 2, 4), "icons/ui/gold",
        context.phrases("hud.gold", {{"gold", context.state().party.gold}}));
  count(purse.column(1, 2, 4), "icons/ui/ration",
        context.phrases("hud.rations",
                        {{"count", game::count_in_bag(context.campaign(), game::Category::food)}}));
  for (const auto& [icon, text] : things) count(inside.cut_top(22), icon, text);
  return panel;
}

Rect draw_minimap(const ViewContext& context, const ui::Painter& painter, const MapContents& contents) {
  const Rect panel = panel_bounds(painter.canvas().bounds()).cut_right(196).cut_top(222);
  painter.panel(panel);
  Rect inside = panel.inset(9);
  Rect footer = inside.cut_bottom(22, 4);
  painter.canvas().fill(inside, rgb(0x060508));
  draw_map(painter, {inside, {contents.party.x, contents.party.y}, inside.width / 11}, contents);
  footer.cut_left(painter.keycap(footer, context.prompt_for(Action::map)), 6);
  const Cell cell = context.state().cell;
  painter.labelled_value(footer, context.phrases("action.map"), fmt::format("{}, {}", cell.x, cell.y),
                         ui::small_text.sized(15));
  return panel;
}

void draw_log(const ViewContext& context, const ui::Painter& painter, Rect area, double lifetime,
              LogEnd end) {
  const ui::TextStyle style = ui::strong_text.sized(16);
  const float height = painter.line_height(style);
  std::vector<Message> rows;
  float widest = 0;
  for (const Message& message : std::views::reverse(context.session().message_log.messages())) {
    if (message.is_read || is_shown_elsewhere(context.session().hud, message)) continue;
    const std::vector<std::string> lines = painter.lines_of(message.text, area.width, style);
    const bool fits = height * static_cast<float>(rows.size() + lines.size()) <= area.height;
    if (!fits || context.now - message.time >= lifetime) break;
    for (const std::string& line : std::views::reverse(lines)) {
      rows.push_back({line, message.color, message.time});
      widest = std::max(widest, painter.width_of(line, style));
    }
  }
  if (end == LogEnd::top) area.height = height * static_cast<float>(rows.size());
  for (const Message& line : rows) {
    const auto strength = static_cast<float>(lifetime - (context.now - line.time));
    const Rect row = area.cut_bottom(height);
    painter.backing(Rect{row}.cut_left(widest), strength, 36);
    painter.label(row, line.text, style.in(ui::faded(line.color, strength)));
  }
}

}  // namespace delvewick::scenes
