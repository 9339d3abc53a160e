#pragma once

#include <span>
#include <string>

#include "game/rules/queries/journal.h"
#include "game/scenes/hud/map_painter.h"
#include "game/scenes/words/phrases.h"

namespace delvewick::scenes {

/// Those beyond the frame are drawn at its edge, to show the way.
void draw_story_marks(const ui::Painter& painter, const MapFrame& frame,
                      std::span<const game::MapMark> marks);
/// "!" on a diamond for a quest, "?" on a disc for a place that the party was told of.
void draw_story_mark(const ui::Painter& painter, ui::Point middle, float radius, bool is_quest);

inline bool is_quest_mark(const game::MapMark& mark) { return mark.subject.empty(); }
std::string name_of_mark(const Phrases& phrases, const game::MapMark& mark);

}  // namespace delvewick::scenes
