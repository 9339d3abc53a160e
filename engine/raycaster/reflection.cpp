#include "engine/raycaster/reflection.h"

namespace delvewick::raycaster {

Reflection::Reflection(const FrameSetup& setup, const Column& column)
    : ripple{std::clamp(setup.scene->atmosphere.ripple, 0.0F, 0.05F) * static_cast<float>(setup.height)} {
  const FlatSpan& first = *std::ranges::find_if(column.flats, mirrors);
  int top = first.top;
  for (const FlatSpan& span : column.flats) {
    if (mirrors(span)) top = span.top;
  }
  const int margin = static_cast<int>(ripple) + 1;
  last_row = std::min(first.bottom + margin, setup.height);
  rows = last_row - std::max(top - margin, 1) + 1;
  height = first.over_eye + eye_height;
  nearest = first.nearest;
}

int Reflection::shift_at(const FrameSetup& setup, float depth) const {
  const float waterline =
      std::min(setup.y_of(height, setup.focal_length / depth), 4.0F * static_cast<float>(setup.height));
  return last_row + 1 - static_cast<int>(std::lround(2 * waterline));
}

void Reflection::copy_scenery(const FrameSetup& setup, const Column& column, const Pixel* painted,
                              Pixel* buffer) const {
  // The ceiling is mirrored as if it were painted on the farthest wall, and what is above the frame as if the
  // frame's top were a mirror too. Ripples hide both errors.
  const int shift = shift_at(setup, column.depth);
  const int start = std::clamp(shift, 0, rows);
  const int end = std::clamp(shift + setup.height, start, rows);
  for (int row = 0; row < start; ++row) buffer[row] = painted[std::min(shift - row, setup.height - 1)];
  if (start < end) std::copy_n(painted + (start - shift), end - start, buffer + start);
  std::fill(buffer + end, buffer + rows, painted[setup.height - 1]);

  for (std::size_t index = column.walls.size(); index > 0; --index) {
    const UprightSpan& wall = column.walls[index - 1];
    const bool stands = wall.foot > -UprightSpan::no_root && wall.head == UprightSpan::no_root;
    if (!stands || wall.depth <= nearest) continue;
    const int own_shift = shift_at(setup, wall.depth);
    const int top = std::max(wall.top + own_shift, 0);
    const int bottom = std::min(wall.bottom + own_shift, rows);
    if (top < bottom) std::copy_n(painted + (top - own_shift), bottom - top, buffer + top);
  }
}

std::optional<UprightSpan> Reflection::reflected(const FrameSetup& setup, UprightSpan layer) const {
  if (layer.depth <= nearest || (layer.billboard != nullptr && !layer.billboard->is_reflected))
    return std::nullopt;
  const int shift = shift_at(setup, layer.depth);
  const int waterline = setup.row_at(setup.y_of(height, setup.focal_length / layer.depth));
  layer.top = std::max(layer.top + shift, 0);
  layer.bottom = std::min(std::min(layer.bottom, waterline) + shift, rows);
  layer.v_origin -= static_cast<float>(shift) * layer.v_step;
  if (layer.top >= layer.bottom) return std::nullopt;
  return layer;
}

}  // namespace delvewick::raycaster
