#pragma once

#include "tools/art/surface/design.h"

namespace delvewick::art::surface {

/// A square of texels, with y up from the floor.
struct Canvas {
  int size = 0;
  Tiling tiling = Tiling::none;
  std::vector<Texel> texels;

  Texel& at(int x, int y) { return texels[y * size + x]; }
  const Texel& at(int x, int y) const { return texels[y * size + x]; }
};

/// Puts the texture's layers, first to last, on a clear canvas.
Canvas paint_texture(const Texture& texture, const NoiseTile& noise);

}  // namespace delvewick::art::surface
