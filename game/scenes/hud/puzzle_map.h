#pragma once

#include "game/rules/queries/puzzle_rooms.h"
#include "game/scenes/hud/map_painter.h"
#include "game/view/puzzles/shown_puzzle.h"

namespace delvewick::scenes {

/// Ice, railings, gates, parts, the beam, the sentinel and the goal, over the room's floor on any map.
void draw_puzzle_on_map(const ui::Painter& painter, const MapFrame& frame, const view::ShownPuzzle& shown);

/// What the party's next action would do: the gates that the part at hand works, where each slide ends, and
/// where the sentinel would go or catch it.
void draw_puzzle_forecast(const ui::Painter& painter, const MapFrame& frame, const game::PuzzleVisit& visit,
                          Direction facing);

/// A dotted line through the middles of the cells, with an arrow at its end.
void draw_map_route(const ui::Painter& painter, const MapFrame& frame, std::span<const Cell> cells,
                    Color color);

}  // namespace delvewick::scenes
