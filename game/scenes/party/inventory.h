#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

void open_inventory(PlayContext& context);

/// The choice, labelled with an item's name and picture, and marked if someone would gain by wearing it.
Choice item_choice(const ViewContext& context, const game::Item& item, Choice choice);

/// Whether someone would gain by it and give nothing up.
bool is_plain_upgrade(const ViewContext& context, const game::Item& item);

/// The hero who would gain most by wearing it, if any would.
std::optional<int> best_wearer(const ViewContext& context, const game::Item& item);

/// Places in the bag, with like things together.
std::vector<int> bag_in_order(const ViewContext& context);

/// What an item is, and what it would do for each hero who could wear it.
void draw_item(const ViewContext& context, const ui::Painter& painter, Rect area, const game::Item& item);

/// "Bag 12 / 30".
std::string bag_count_text(const ViewContext& context);

}  // namespace delvewick::scenes
