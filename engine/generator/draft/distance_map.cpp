#include "engine/generator/draft/distance_map.h"

#include <algorithm>

namespace delvewick::generator {

DistanceMap::DistanceMap(const Draft& draft, std::span<const Cell> sources, WalkMode reach, int limit)
    : width_{draft.cell_infos.width()},
      steps_(draft.cell_infos.area().size(), far),
      queue_(draft.floor + sources.size() + 1) {
  // Locals, so that the compiler need not read them again after each store.
  const int width = width_;
  std::int16_t* const known = steps_.data();
  int* const queue = queue_.data();
  // A grid's first row runs on into the others, so a cell's index will do as its x.
  const auto info_at = [&](int index) -> const CellInfo& { return draft[{index, 0}]; };
  const Sides CellInfo::* const shut = reach == WalkMode::inward ? &CellInfo::no_entry : &CellInfo::no_exit;
  int count = 0;
  for (const Cell source : sources) {
    queue[count++] = source.y * width + source.x;
    known[source.y * width + source.x] = 0;
  }
  for (int index = 0; index < count; ++index) {
    int here = queue[index];
    const auto steps = static_cast<std::int16_t>(known[here] + 1);
    if (steps > limit) break;
    if (reach == WalkMode::unlocked) {
      if (draft.lock_tiers[info_at(here).sector] != 0) continue;
    } else if (info_at(here).pad >= 0 && steps > 1) {
      const Cell other_pad = draft.pads[info_at(here).pad ^ 1];
      here = other_pad.y * width + other_pad.x;
    }

    // This avoids branches, which are often mispredicted in a maze: a wall leads back to a cell that is
    // known, and every cell is written to the queue but counted only if it is new.
    const Sides ways = info_at(here).links.without(info_at(here).*shut);
    const int stay = queue[index];
    const auto go = [&](Direction side, int stride) {
      const int next = stay + (-static_cast<int>(ways.has(side)) & (here + stride - stay));
      queue[count] = next;
      count += static_cast<int>(known[next] == far);
      known[next] = std::min(known[next], steps);
    };
    go(Direction::north, -width);
    go(Direction::east, 1);
    go(Direction::south, width);
    go(Direction::west, -1);
  }
  draft.work += count + std::ssize(steps_) / 16;
  queue_.resize(count);
  if (reach == WalkMode::unlocked)
    std::erase_if(queue_, [&](int index) { return draft.lock_tiers[info_at(index).sector] != 0; });
}

const std::vector<Cell>& DistanceMap::reached() const {
  if (reached_.size() == queue_.size()) return reached_;
  reached_.resize(queue_.size());
  std::ranges::transform(queue_, reached_.begin(),
                         [&](int index) { return Cell{index % width_, index / width_}; });
  return reached_;
}

}  // namespace delvewick::generator
