#include "game/scenes/combat/order_panel.h"

#include <algorithm>

namespace delvewick::scenes {
namespace {

constexpr float order_row = 25;
constexpr float order_pitch = order_row + 3;
constexpr float shortcut_height = 24;
constexpr float order_help_height = 78;
constexpr float usual_panel_height = 580;

// Why it is disabled does not hide what it does.
void draw_order_help(const ui::Widgets& widgets, Rect area) {
  const ui::Control* current = widgets.controls().current();
  if (!current) return;
  area.cut_top(widgets.paragraph(Rect{area}.cut_top(area.height * 0.45F), current->refusal,
                                 ui::small_text.in(palette::ember)));
  widgets.paragraph(area, current->help, ui::small_text);
}

}  // namespace

void draw_order_panel(const ViewContext& context, const ui::Widgets& widgets, Rect column,
                      const OrderPanel& panel) {
  const float shortcuts_height = shortcut_height * static_cast<float>(panel.shortcuts.size()) + 3;
  const float list_height = order_pitch * static_cast<float>(std::max<std::size_t>(panel.entries.size(), 1));
  // The same height for every hero, so that Fight stays under the pointer.
  const float height = std::max(usual_panel_height, list_height + order_help_height + shortcuts_height + 64);
  const Rect area = column.cut_bottom(std::min(column.height, height));
  widgets.panel(area);
  Rect inside = area.inset(9, 7);
  widgets.label(inside.cut_top(24).inset(8, 0), context.state().party.heroes[panel.menu.hero()].name,
                ui::strong_text.sized(20));
  widgets.label(inside.cut_top(17, 3).inset(8, 0), panel.menu.question(),
                ui::small_text.in(panel.menu.is_at_first_step() ? palette::muted : palette::gold));

  Rect foot = inside.cut_bottom(shortcuts_height, 2);
  widgets.canvas().fill(foot.cut_top(1, 2), palette::bronze);
  float key_room = 0;
  for (const Choice& shortcut : panel.shortcuts)
    key_room = std::max(key_room, widgets.keycap_width(shortcut.key));
  for (int index = 0; index < std::ssize(panel.shortcuts); ++index) {
    Choice shortcut = panel.shortcuts[index];
    shortcut.key_room = key_room;
    widgets.shortcut({"round", index}, foot.cut_top(shortcut_height), std::move(shortcut));
  }
  const Rect help = inside.cut_bottom(order_help_height, 2).inset(8, 2);
  std::vector<Choice> choices;
  std::ranges::transform(panel.entries, std::back_inserter(choices), &OrderMenu::MenuEntry::choice);
  widgets.list(panel.id, inside, choices, order_row);
  draw_order_help(widgets, help);
}

}  // namespace delvewick::scenes
