#include "game/view/architecture/edge_shapes.h"

#include <algorithm>
#include <cmath>

namespace delvewick::view {

Polyline ragged_strip(const Survey& survey, EdgeId edge, const RaggedStrip& strip) {
  constexpr int segments = 5;
  const auto depth_at = [&](Cell corner, StripEnd end) {
    const float chance = survey.chance_at(edge.cell + corner, strip.purpose);
    const std::array shares{chance, 1 + 0.4F * chance, 0.4F * chance};
    return std::min(strip.least + strip.reach * shares[static_cast<std::size_t>(end)], strip.most);
  };
  const float first = depth_at(right_corner(edge.side), strip.right_end);
  const float last = depth_at(left_corner(edge.side), strip.left_end);
  const int purpose = strip.purpose + 1 + static_cast<int>(index_of(edge.side)) * segments;
  const float bay = survey.chance_at(edge.cell, purpose) - 0.45F;
  const EdgeFrame frame{edge};
  Polyline line;
  line.add(frame.at(0, -strip.behind));
  if (strip.right_end == StripEnd::outer_corner) line.add(frame.at(-0.7F * first, 0.7F * first));
  line.add(frame.at(0, first));
  for (int point = 1; point < segments; ++point) {
    const float share = static_cast<float>(point) / segments;
    const float wander =
        3 * share * (1 - share) * bay + 0.4F * (survey.chance_at(edge.cell, purpose + point) - 0.5F);
    line.add(frame.at(share,
                      std::clamp(std::lerp(first, last, share) + strip.reach * wander, 0.015F, strip.most)));
  }
  line.add(frame.at(1, last));
  if (strip.left_end == StripEnd::outer_corner) line.add(frame.at(1 + 0.7F * last, 0.7F * last));
  line.add(frame.at(1, -strip.behind));
  return line;
}

}  // namespace delvewick::view
