#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

/// The strip along the bottom of the screen; taller in a fight, to hold the orders.
Rect party_strip(Rect screen, bool with_orders = false);
Rect card_area(Rect strip, int hero);

/// An order, as a card shows it.
struct OrderNote {
  std::string icon;
  std::string text;
};

/// What a card shows of the damage that is coming.
struct CardWarning {
  int hit_points = 0;
  bool could_die = false;
};

struct CardExtras {
  /// The hero whose turn it is, and the one at whom a choice is aimed.
  std::optional<int> lit;
  std::optional<int> aimed_at;
  /// A line under each card, if the strip has room for them.
  std::vector<OrderNote> orders;
  std::vector<CardWarning> warnings;
  /// Whether to show the keys 1 to 6, for a screen that handles them.
  bool numbered = false;
  /// What a click on a card does.
  std::function<void(int hero)> choose;
};

void draw_party(const ViewContext& context, const ui::Widgets& widgets, Rect strip,
                std::span<const game::Hero> heroes, const CardExtras& extras = {});

}  // namespace delvewick::scenes
