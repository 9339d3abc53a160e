#pragma once

#include <algorithm>
#include <cmath>

namespace delvewick::view {

/// The curve of an arch or a vault, in the terms of `raycaster::ArchCurve`.
struct ArchShape {
  /// The height of its arcs' centres.
  float base = 0;
  float half_width = 0;
  float point = 0;

  float height_at(float off_middle) const {
    const float radius = half_width + point;
    const float off = std::abs(off_middle) + point;
    return base + std::sqrt(std::max(radius * radius - off * off, 0.0F));
  }
};

/// The arch over a span that reaches `crown` and springs no lower than `lowest`. Without the headroom for a
/// full one, it is a shallow segment of a wider circle.
inline ArchShape arch_over(float half_span, float lowest, float crown, bool is_pointed) {
  const float rise = std::max(crown - lowest, 0.05F);
  const float excess = rise * rise - half_span * half_span;
  if (excess < 0) {
    const float radius = (half_span * half_span + rise * rise) / (2 * rise);
    return {crown - radius, radius, 0};
  }
  const float point = is_pointed ? std::min(0.55F * half_span, excess / (2 * half_span)) : 0;
  return {crown - std::sqrt(half_span * (half_span + 2 * point)), half_span, point};
}

}  // namespace delvewick::view
