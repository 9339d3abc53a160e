#pragma once

#include <string>

#include "game/scenes/context/view_context.h"
#include "game/scenes/hud/map_painter.h"

namespace delvewick::scenes {

// The parts of the display that lie over the view.

/// The area for the panels. It is narrower than a very wide screen, to keep them near the centre.
Rect panel_bounds(Rect screen);

/// Darkens the top and bottom of the view, where words go.
void draw_vignette(platform::Canvas& canvas);
/// "Caves - Depth 2", at the top.
void draw_header(const ViewContext& context, const ui::Painter& painter, int depth);
void draw_compass(const ViewContext& context, const ui::Painter& painter, float angle);
/// Light, danger, gold, rations, keys and blessings, at the top left. Returns the area that it took.
Rect draw_supplies(const ViewContext& context, const ui::Painter& painter);
/// Returns the area that it took, at the top right.
Rect draw_minimap(const ViewContext& context, const ui::Painter& painter, const MapContents& contents);
/// Which end of its area a short log is aligned to.
enum class LogEnd : std::uint8_t { top, bottom };
/// The latest messages, newest last. They fade after `lifetime` seconds.
void draw_log(const ViewContext& context, const ui::Painter& painter, Rect area, double lifetime,
              LogEnd end = LogEnd::bottom);

}  // namespace delvewick::scenes
