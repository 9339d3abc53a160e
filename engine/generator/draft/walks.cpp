#include "engine/generator/draft/walks.h"

namespace delvewick::generator {

Walk::Walk(const Draft& draft, std::span<const Cell> sources, Reach reach, int limit)
    : steps_{draft.plots.width(), draft.plots.height(), far} {
  reached_.reserve(draft.floor + sources.size());
  for (const Cell source : sources) {
    steps_[source] = 0;
    reached_.push_back(source);
  }
  for (std::size_t index = 0; index < reached_.size(); ++index) {
    const Cell cell = reached_[index];
    const int steps = steps_[cell] + 1;
    if (steps > limit) break;
    const Plot& plot = draft[cell];
    for (const Direction side : directions) {
      if (!plot.links.has(side)) continue;
      Cell next = cell + side;
      const Plot& beyond = draft[next];
      if (beyond.pad >= 0) next = draft.pads[beyond.pad ^ 1];
      if (steps_[next] != far) continue;
      if (reach == Reach::inward ? beyond.blocked.has(opposite(side)) : plot.blocked.has(side)) continue;
      if (reach == Reach::unlocked && draft.ward_of(next) != 0) continue;
      steps_[next] = static_cast<std::int16_t>(steps);
      reached_.push_back(next);
    }
  }
}

}  // namespace delvewick::generator
