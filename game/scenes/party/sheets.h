#pragma once

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// The journey so far, with a page for each hero after it.
void open_party_sheet(PlayContext& context);
void open_hero_sheet(PlayContext& context, int hero);
/// Does nothing unless the input is a hero's number.
void open_numbered_sheet(PlayContext& context, const Input& input);

/// Hit points, armour class, damage and the like.
void draw_combat_stats(const ViewContext& context, const ui::Painter& painter, Rect area,
                       const game::Hero& hero);
/// What a hero wears, under a heading.
void draw_gear(const ViewContext& context, const ui::Painter& painter, Rect area, const game::Hero& hero);
/// A hero's face, attributes and fighting figures. Returns what is left of `area`.
Rect draw_hero(const ViewContext& context, const ui::Painter& painter, Rect area, const game::Hero& hero);

/// Asks with whom a hero is to change places.
void ask_to_swap(PlayContext& context, int hero);

}  // namespace delvewick::scenes
