#pragma once

#include "engine/maps/symbols.h"
#include "game/designer/map/map_painter.h"

// What the workbench draws on a map besides the level itself. A unit of the pen is one cell.
namespace delvewick::designer {

/// A pen at `place`, whose north is `facing`.
inline picture::Pen at(const picture::Pen& map, Point place, Direction facing = Direction::north) {
  return map.at({place.x, place.y}, static_cast<int>(facing));
}

// The pen is at the middle of the cell, and its north is the wall that the thing is on, if any.
void draw_prop(const picture::Pen& pen, const Prop& prop);
/// A thing that comes and goes, in a ring.
void draw_conditional(const picture::Pen& pen, const Looks& looks, const Conditional& conditional);
void draw_light(const picture::Pen& pen, const Light& light);

/// Draws the layers under the level's symbols: rooms, the tree and its loops, the route, and additions.
void annotate_ground(const picture::Pen& map, const MapInput& map_input);
/// Draws the layers over the symbols: links from keys, switches and teleporters.
void annotate_links(const picture::Pen& map, const MapInput& map_input);

void mark_faults(const picture::Pen& map, std::span<const Fault> faults);

/// Draws coordinates along the level's borders, or along the picture's edges where the borders are off
/// screen.
void draw_rulers(const picture::Pen& map, const MapCamera& camera, Area cells);

}  // namespace delvewick::designer
