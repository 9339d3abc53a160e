#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/scenes/shell/screen.h"

namespace delvewick::scenes {

/// The strip along the bottom of the screen; taller in a fight, to hold the orders.
Rect party_strip(Rect screen, bool with_orders = false);
Rect card_area(Rect strip, int hero);

struct CardExtras {
  /// The hero whose turn it is.
  std::optional<int> lit;
  /// A line under each card, if the strip has room for them.
  std::vector<std::string> orders;
  /// What a click on a card does.
  std::function<void(int hero)> choose;
};

void draw_party(const Stage& stage, const ui::Widgets& widgets, Rect strip,
                std::span<const game::Hero> heroes, const CardExtras& extras = {});

}  // namespace delvewick::scenes
