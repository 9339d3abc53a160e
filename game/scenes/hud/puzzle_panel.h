#pragma once

#include <functional>
#include <optional>
#include "game/rules/queries/puzzle_rooms.h"
#include "game/scenes/context/view_context.h"

namespace delvewick::scenes {

/// The room's name, its rule and aim, and its clues or what is carried. It takes as much of `area`'s top as
/// it needs.
/// A `broken_clue` is marked. A click on a statue of the answer calls `use_part` with its cell.
void draw_puzzle_rules(const ViewContext& context, const ui::Widgets& widgets, Rect area,
                       const game::PuzzleVisit& visit, std::optional<int> broken_clue,
                       const std::function<void(Cell)>& use_part);

/// A box of words at the top of `area`, with a picture beside them if one is named. Returns its height.
float draw_puzzle_note(const ui::Painter& painter, Rect area, const std::string& text,
                       std::string_view picture, Color color);

}  // namespace delvewick::scenes
