#pragma once

#include "game/scenes/shell/screen.h"

namespace delvewick::scenes {

/// The journey so far, with a page for each hero after it.
void open_party_sheet(Stage& stage);
void open_hero_sheet(Stage& stage, int hero);

/// A hero's face, attributes and fighting figures.
void draw_hero(const Stage& stage, const ui::Painter& painter, Rect area, const game::Hero& hero);

/// Asks with whom a hero is to change places.
void ask_to_swap(Stage& stage, int hero);

}  // namespace delvewick::scenes
