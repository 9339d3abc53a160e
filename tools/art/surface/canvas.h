#pragma once

#include "tools/art/surface/design.h"

namespace delvewick::art::surface {

/// A square of texels, with y up from the floor.
struct SurfaceCanvas {
  int size = 0;
  Tiling tiling = Tiling::none;
  std::vector<SurfaceTexel> texels;

  SurfaceTexel& at(int x, int y) { return texels[y * size + x]; }
  const SurfaceTexel& at(int x, int y) const { return texels[y * size + x]; }
};

/// Puts the texture's layers, first to last, on a clear canvas.
SurfaceCanvas paint_texture(const TextureDesign& texture, const NoiseTile& noise);

}  // namespace delvewick::art::surface
