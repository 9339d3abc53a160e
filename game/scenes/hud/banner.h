#pragma once

#include <vector>

#include "game/rules/model/events.h"
#include "game/scenes/context/view_context.h"
#include "game/scenes/words/narration.h"

namespace delvewick::scenes {

// Banners: important messages that are shown over the view without pausing the game.

/// Starts a banner for a victory, a defeat, a chest or a night's rest, and adds what follows from it.
void add_to_banner(std::optional<Banner>& banner, const Narrator& narrator, const game::Event& event);

/// Nothing if the event is not a reward.
std::optional<std::string> icon_of_reward(const Narrator& narrator, const game::Event& event);

/// The name of the level, and on entering a theme, its description.
Banner arrival_banner(const ViewContext& context);

void update_banner(std::optional<Banner>& banner, double seconds);
/// Fades the banner out now, because the player has moved on.
void dismiss_banner(std::optional<Banner>& banner);

void draw_banner(const ui::Painter& painter, const Banner& banner);

}  // namespace delvewick::scenes
