#pragma once

#include <vector>

#include "game/rules/events.h"
#include "game/scenes/shell/screen.h"

namespace delvewick::scenes {

// News that deserves more than a line in the log, shown over the view without stopping the party.

/// Begins tidings for a victory, a defeat, a chest or a night's rest, and adds what follows from it.
void gather_tidings(Stage& stage, const game::Event& event, const std::vector<game::Hero>& heroes);

/// The name of the level, and on entering a theme, its description.
Tidings tidings_of_arrival(const Stage& stage);

void age_tidings(Stage& stage, double seconds);
/// Lets them fade now, because the player has moved on.
void dismiss_tidings(Stage& stage);

void draw_tidings(const ui::Painter& painter, const Tidings& tidings);

}  // namespace delvewick::scenes
