#pragma once

#include "engine/raycaster/render_scene.h"

namespace delvewick::bench {

/// A tile's floor and ceiling as plain arrays.
struct TextbookFlats {
  explicit TextbookFlats(const raycaster::Tile& tile);

  std::vector<Pixel> floor;
  std::vector<Pixel> ceiling;
};

/// The raycaster of the tutorials, as a yardstick: floor and ceiling row by row, then walls column
/// by column on top, from the nearest texel of 128x128 textures, dimmed by distance. It has no
/// relief, filtering, lamps, arches or sprites. The frame must be of the tour's size.
void draw_textbook(const raycaster::RenderScene& scene, const TextbookFlats& flats, Image& frame);

}  // namespace delvewick::bench
