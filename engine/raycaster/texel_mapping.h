#pragma once

#include <algorithm>

#include "engine/raycaster/column.h"

namespace delvewick::raycaster {

/// Makes `span` show a mip at `u`, from 0 to 1 across it, with its whole height stretched over
/// `height` pixels from `top`.
inline void map_texels(UprightSpan& span, const Mip& mip, float u, float top, float height) {
  // Subtract half a texel to sample at its centre, and add one for the border.
  const float across = std::clamp(u, 0.0F, 1.0F) * mip.width + 0.5F;
  span.mip = &mip;
  span.texel_column = static_cast<int>(across);
  span.rightward = across - static_cast<float>(span.texel_column);
  span.v_step = std::min(mip.height / height, 1.0F);
  span.v_origin = (0.5F - top) * span.v_step + 0.5F;
}

}  // namespace delvewick::raycaster
