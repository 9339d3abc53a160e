#pragma once

#include <cstddef>

#include "game/rules/queries/journal.h"
#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

/// As many of the ending's paragraphs from `first` on as fit, at the foot of the screen. Returns how many.
std::size_t draw_ending_text(const ui::Widgets& widgets, const game::EndingView& ending, std::size_t first,
                             const Choice& go_on, const Choice& skip);

/// This run's story in a few lines, over how much the player has yet to see in any run.
void draw_run_story(const ViewContext& context, const ui::Painter& painter, Rect area,
                    const std::vector<std::string>& lines);

}  // namespace delvewick::scenes
