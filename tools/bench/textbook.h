#pragma once

#include "engine/raycaster/render_scene.h"

namespace delvewick::bench {

/// The raycaster of the tutorials, as a yardstick: floor and ceiling row by row, then walls column
/// by column on top, from the nearest texel of 128x128 textures, dimmed by distance. It has no
/// heights, relief, filtering, lamps, outlines or sprites. The frame must be of the tour's size.
void draw_textbook(const raycaster::RenderScene& scene, Image& frame);

}  // namespace delvewick::bench
