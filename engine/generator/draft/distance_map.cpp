#include "engine/generator/draft/distance_map.h"

namespace delvewick::generator {

DistanceMap::DistanceMap(const Draft& draft, std::span<const Cell> sources, WalkMode reach, int limit)
    : width_{draft.cell_infos.width()},
      steps_(draft.cell_infos.area().size(), far),
      reached_(draft.floor + sources.size() + 1) {
  const int width = width_;
  std::size_t count = 0;
  for (const Cell source : sources) {
    steps_[source.y * width + source.x] = 0;
    reached_[count++] = source;
  }
  for (std::size_t index = 0; index < count; ++index) {
    Cell cell = reached_[index];
    const auto steps = static_cast<std::int16_t>((*this)[cell] + 1);
    if (steps > limit) break;
    const bool teleports = draft[cell].pad >= 0 && steps > 1 && reach != WalkMode::unlocked;
    if (teleports) cell = draft.pads[draft[cell].pad ^ 1];
    const CellInfo& info = draft[cell];
    if (reach == WalkMode::unlocked && draft.lock_tiers[info.sector] != 0) continue;

    // This avoids branches, which are often mispredicted in a maze: a wall is a step of length zero, and
    // every cell is written to the queue but counted only if it is new.
    const Sides ways = info.links.without(reach == WalkMode::inward ? info.no_entry : info.no_exit);
    const int here = cell.y * width + cell.x;
    const auto go = [&](Direction side, int stride) {
      const int open = static_cast<int>(ways.has(side));
      std::int16_t& known = steps_[here + open * stride];
      const int is_new = open & static_cast<int>(known == far);
      reached_[count] = cell + side;
      count += is_new;
      known = static_cast<std::int16_t>(known + is_new * (steps - far));
    };
    go(Direction::north, -width);
    go(Direction::east, 1);
    go(Direction::south, width);
    go(Direction::west, -1);
  }
  draft.work += static_cast<std::int64_t>(count + steps_.size() / 16);
  reached_.resize(count);
  if (reach == WalkMode::unlocked)
    std::erase_if(reached_, [&](Cell cell) { return draft.lock_tier_of(cell) != 0; });
}

}  // namespace delvewick::generator
