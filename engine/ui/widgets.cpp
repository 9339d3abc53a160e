#include "engine/ui/widgets.h"

#include <algorithm>
#include <vector>

namespace delvewick::ui {
namespace {

constexpr float padding = 8;
constexpr float row_gap = 3;
constexpr float shortcut_icon = 22;
constexpr TextStyle shortcut_text{15, Weight::bold};
constexpr float shortcut_row = 28;

std::vector<std::span<const Choice>> rows_of_shortcuts(const Widgets& widgets, float width,
                                                       std::span<const Choice> choices) {
  std::vector<std::span<const Choice>> rows;
  while (!choices.empty()) {
    std::size_t count = 1;
    float used = widgets.shortcut_width(choices.front());
    for (; count < choices.size(); ++count) {
      used += widgets.shortcut_width(choices[count]);
      if (used > width) break;
    }
    rows.push_back(choices.first(count));
    choices = choices.subspan(count);
  }
  return rows;
}

}  // namespace

void Widgets::draw_choice(Rect area, const Choice& choice, bool chosen, const TextStyle& style) const {
  const bool enabled = choice.refusal.empty();
  Rect rest = area.inset(padding, 0);
  if (!choice.key.empty())
    rest.cut_left(std::max(keycap(rest, choice.key, chosen && enabled), choice.key_room), padding);
  if (!choice.icon.empty()) {
    const float side = style.size < body_text.size ? shortcut_icon : area.height - 4;
    picture(rest.cut_left(side, padding), choice.icon, enabled ? platform::untinted : palette::faint);
  }
  if (!choice.detail.empty()) {
    const TextStyle detail = small_text.sized(15).to_right().in(chosen ? palette::gold : palette::muted);
    const float label_width = std::min(width_of(choice.label, style) + padding, rest.width * 0.4F);
    rest.cut_right(label(Rect{rest}.cut_right(rest.width - label_width), choice.detail, detail), padding);
  }
  const Color disabled = chosen ? palette::muted : palette::faint;
  label(rest, choice.label, {style.size, style.weight, enabled ? choice.color : disabled, choice.align});
}

bool Widgets::button(const ControlId& id, Rect area, Choice choice) const {
  const bool focused = controls_->add({.id = id,
                                       .area = area,
                                       .activate = std::move(choice.action),
                                       .refusal = choice.refusal,
                                       .help = choice.help});
  highlight(area, focused);
  draw_choice(area, choice, focused, focused ? strong_text : body_text);
  return focused;
}

void Widgets::shortcut(const ControlId& id, Rect area, Choice choice) const {
  const bool hovered = controls_->add({.id = id,
                                       .area = area,
                                       .activate = std::move(choice.action),
                                       .refusal = choice.refusal,
                                       .help = choice.help,
                                       .focusable = false});
  if (hovered) highlight(area, true);
  draw_choice(area, choice, hovered, shortcut_text);
}

float Widgets::shortcut_width(const Choice& choice) const {
  return 2 * padding + (choice.key.empty() ? 0 : keycap_width(choice.key) + padding) +
         (choice.icon.empty() ? 0 : shortcut_icon + padding) + width_of(choice.label, shortcut_text);
}

float Widgets::shortcuts_height(float width, std::span<const Choice> choices) const {
  return shortcut_row * static_cast<float>(rows_of_shortcuts(*this, width, choices).size());
}

void Widgets::shortcuts(const std::string& group, Rect area, std::span<const Choice> choices) const {
  int index = 0;
  for (const std::span<const Choice> row : rows_of_shortcuts(*this, area.width, choices)) {
    float width = 0;
    for (const Choice& choice : row) width += shortcut_width(choice);
    Rect rest = area.cut_top(shortcut_row).centred(width, shortcut_row);
    for (const Choice& choice : row) {
      const Rect place = rest.cut_left(std::min(shortcut_width(choice), rest.width));
      if (choice.key.empty()) canvas().outline(place.inset(2, 1), palette::bronze);
      shortcut({group, index++}, place, choice);
    }
  }
}

void Widgets::setting(const ControlId& id, Rect area, const Setting& setting) const {
  const auto stepping = [&](int step) { return [adjust = setting.adjust, step] { adjust(step); }; };
  const bool focused = controls_->add(
      {.id = id, .area = area, .activate = stepping(1), .adjust = setting.adjust, .help = setting.help});
  highlight(area, focused);
  Rect rest = area.inset(padding, 0);
  Rect value = rest.cut_right(setting.label.empty() ? rest.width : std::min(rest.width * 0.55F, 260.0F));
  label(rest, setting.label, focused ? strong_text : body_text);
  for (const int step : {-1, 1}) {
    const Rect end = step < 0 ? value.cut_left(26) : value.cut_right(26);
    const bool hovered = controls_->add({.id = {id.group + (step < 0 ? "/less" : "/more"), id.index},
                                         .area = end,
                                         .activate = stepping(step),
                                         .help = setting.help,
                                         .focusable = false});
    arrow(end.centre(), {7.0F * static_cast<float>(step), 0},
          focused || hovered ? palette::gold : palette::faint);
  }
  label(value, setting.value, strong_text.centred());
}

void Widgets::rows(const std::string& group, Rect area, int count, float row_height,
                   const std::function<void(int, Rect)>& draw_row) const {
  const int shown = std::max(1, static_cast<int>((area.height + row_gap) / (row_height + row_gap) + 0.01F));
  const int first = controls_->add_list(group, area, count, shown);
  if (count > shown) scroll_bar(group, area.cut_right(12, 2), first, shown, count);
  for (int index = first; index < std::min(count, first + shown); ++index) {
    draw_row(index, area.cut_top(row_height, row_gap));
  }
}

void Widgets::list(const std::string& group, Rect area, std::span<const Choice> choices,
                   float row_height) const {
  rows(group, area, static_cast<int>(choices.size()), row_height,
       [&](int index, Rect row) { button({group, index}, row, choices[index]); });
}

void Widgets::scroll_bar(const std::string& group, Rect track, int first, int shown, int count) const {
  const float row = track.height / static_cast<float>(count);
  Rect below = track;
  const Rect above = below.cut_top(row * static_cast<float>(first));
  const Rect thumb = below.cut_top(row * static_cast<float>(shown));
  canvas().fill(track.inset(4, 0), palette::slate);
  canvas().fill(thumb.inset(3, std::min(0.0F, thumb.height / 2 - 4)), palette::bronze);
  for (const int step : {-1, 1}) {
    controls_->add(
        {.id = {group + "/scroll", step},
         .area = step < 0 ? above : below,
         .activate = [controls = controls_, group, rows = step * shown] { controls->scroll(group, rows); },
         .focusable = false});
  }
}

void Widgets::tabs(const std::string& group, Rect area, std::span<const std::string> names, int current,
                   const std::function<void(int)>& choose) const {
  const int count = static_cast<int>(names.size());
  canvas().fill(Rect{area}.cut_bottom(1), palette::bronze);
  // A long name takes room from the short ones, up to twice their share.
  constexpr TextStyle style = strong_text.sized(16).centred();
  const float even = area.width / static_cast<float>(count);
  const auto wish = [&](const std::string& name) {
    return std::clamp(width_of(name, style) + 16, even * 0.7F, even * 1.4F);
  };
  float wished = 0;
  for (const std::string& name : names) wished += wish(name);
  const float stretch = area.width / wished;
  for (int index = 0; index < count; ++index) {
    const Rect tab = area.cut_left(wish(names[index]) * stretch);
    const bool hovered = controls_->add({.id = {group, index},
                                         .area = tab,
                                         .activate = [choose, index] { choose(index); },
                                         .focusable = false});
    if (index == current) {
      canvas().shade_down(tab, palette::gold.with_alpha(0), palette::gold.with_alpha(60));
      canvas().fill(Rect{tab}.cut_bottom(2), palette::gold);
    }
    const Color color = index == current || hovered ? palette::parchment : palette::muted;
    label(tab.inset(4, 0), names[index], style.in(color));
  }
}

}  // namespace delvewick::ui
