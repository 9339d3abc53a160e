#pragma once

#include "engine/raycaster/light_map.h"

namespace delvewick::raycaster {

/// A `raise` no higher than this is part of the ground: it casts no shadow, and takes those of the walls.
inline constexpr float highest_ground = 0.08F;

/// Sets each tile's `openness` from how near its samples are to walls, pillars and boxes.
void shade_corners(const RenderGrid& grid, const OutlineIndex& outlines, Grid<TileLight>& tiles);

}  // namespace delvewick::raycaster
