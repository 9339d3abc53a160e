#include "game/view/props/trimmed_sprite.h"

#include <algorithm>

namespace delvewick::view {

Area painted_area(const Image& picture) {
  int inset = (picture.width - 1) / 2;
  int top = picture.height - 1;
  int bottom = 0;
  for (const Cell pixel : Area{0, 0, picture.width, picture.height}) {
    if (unpack(picture.at(pixel.x, pixel.y)).alpha == 0) continue;
    inset = std::min({inset, pixel.x, picture.width - 1 - pixel.x});
    top = std::min(top, pixel.y);
    bottom = pixel.y;
  }
  return {inset, top, picture.width - 2 * inset, std::max(bottom - top, 0) + 1};
}

TrimmedSprite cut_out(const Image& picture, Area painted) {
  const Area kept = painted.grown(sprite_margin_pixels);
  Image trimmed_sprite{kept.width, kept.height};
  for (const Cell pixel : painted)
    trimmed_sprite.at(pixel.x - kept.x, pixel.y - kept.y) = picture.at(pixel.x, pixel.y);
  const auto cells = [](int pixels) { return static_cast<float>(pixels) / sprite_pixels_per_cell; };
  return {raycaster::UprightTexture{trimmed_sprite}, cells(kept.width), cells(kept.height),
          cells(picture.height - kept.y - kept.height)};
}

}  // namespace delvewick::view
