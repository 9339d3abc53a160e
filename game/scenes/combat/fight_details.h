#pragma once

#include "game/scenes/combat/round_preview.h"
#include "game/scenes/context/screen_context.h"

namespace delvewick::scenes {

/// A page with each rank's intent, its answers and its statuses, and what is coming at each hero.
void open_fight_details(ScreenContext& context, const RoundPreview& preview);

/// Says what felled the party and what would have answered it, until the player goes on.
void open_defeat(ScreenContext& context, const game::HarmDone& worst, const std::function<void()>& go_on);

}  // namespace delvewick::scenes
