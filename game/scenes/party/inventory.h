#pragma once

#include <string>

#include "game/scenes/shell/screen.h"

namespace delvewick::scenes {

void open_inventory(Stage& stage);

/// The choice, labelled with an item's name and picture.
Choice item_choice(const Stage& stage, const game::Item& item, Choice choice);

/// What an item is, and what it would do for each hero who could wear it.
void draw_item(const Stage& stage, const ui::Painter& painter, Rect area, const game::Item& item);

/// "Bag 12 / 30".
std::string bag_load(const Stage& stage);

}  // namespace delvewick::scenes
