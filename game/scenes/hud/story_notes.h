#pragma once

#include "game/scenes/context/view_context.h"
#include "game/scenes/words/narration.h"

namespace delvewick::scenes {

/// Keeps a remark to show beside its speaker's face and, while an event is open, what its page brought about.
void add_story_notes(HudState& hud, const Narrator& narrator, const game::Event& event, bool event_is_open);

/// What to do next, for a player who comes back to a game.
Aside reminder(const ViewContext& context);
/// The story's own words for what to do next, or plain ones if it has none.
std::string next_aim(const ViewContext& context);

void update_asides(std::vector<Aside>& asides, double seconds);
/// From the top of `area`, in as much of it as the words need.
void draw_aside(const ui::Painter& painter, Rect area, const Aside& aside);

/// A face or a thing on a dark ground, in a thin frame.
void draw_framed(const ui::Painter& painter, Rect area, std::string_view picture);

}  // namespace delvewick::scenes
