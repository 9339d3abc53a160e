#pragma once

#include <span>

#include "game/scenes/combat/order_menu.h"

namespace delvewick::scenes {

struct OrderPanel {
  /// The group of its list's controls.
  std::string id;
  const OrderMenu& menu;
  std::span<const OrderMenu::MenuEntry> entries;
  /// Those that concern the whole round.
  std::span<const Choice> shortcuts;
};

/// Draws the menu at the foot of `column`, with the help for whatever has the focus or is under the pointer.
void draw_order_panel(const ViewContext& context, const ui::Widgets& widgets, Rect column,
                      const OrderPanel& panel);

}  // namespace delvewick::scenes
