#pragma once

#include <vector>

#include "game/rules/events.h"
#include "game/scenes/shell/screen.h"

namespace delvewick::scenes {

// News that deserves more than a line in the log, shown over the view without stopping the party.

/// Begins tidings for a victory, a defeat, a chest or a night's rest, and adds what follows from it.
void gather_banner(SceneContext& context, const game::Event& event, const std::vector<game::Hero>& heroes);

/// The name of the level, and on entering a theme, its description.
Banner arrival_banner(const SceneContext& context);

void age_banner(SceneContext& context, double seconds);
/// Lets them fade now, because the player has moved on.
void dismiss_banner(SceneContext& context);

void draw_banner(const ui::Painter& painter, const Banner& banner);

}  // namespace delvewick::scenes
