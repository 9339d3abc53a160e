#include "engine/generator/draft/distance_map.h"

#include <algorithm>
#include <array>

namespace delvewick::generator {

DistanceMap::DistanceMap(const Draft& draft, std::span<const Cell> sources, WalkMode reach, int limit)
    : width_{draft.cell_infos.width()},
      steps_(draft.cell_infos.area().size() + 2 * width_, far),
      queue_(draft.floor + sources.size() + 1) {
  // Locals, so that the compiler need not read them again after each store.
  const int width = width_;
  std::int16_t* const known = steps_.data() + width;
  int* const queue = queue_.data();
  // A grid's first row runs on into the others, so a cell's index will do as its x.
  const auto info_at = [&](int index) -> const CellInfo& { return draft[{index, 0}]; };
  const Sides CellInfo::* const shut = reach == WalkMode::inward ? &CellInfo::no_entry : &CellInfo::no_exit;
  const std::array strides{-width, 1, width, -1};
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

    // This avoids branches, which are often mispredicted in a maze: every neighbour is written to the queue
    // but counted only if it is new. All are read first, so that no read waits for a write.
    const Sides ways = info_at(here).links.without(info_at(here).*shut);
    std::array<int, 4> before{};
    for (std::size_t side = 0; side < strides.size(); ++side) before[side] = known[here + strides[side]];
    for (std::size_t side = 0; side < strides.size(); ++side) {
      const int is_new = static_cast<int>(ways.has(directions[side])) & static_cast<int>(before[side] == far);
      known[here + strides[side]] = static_cast<std::int16_t>(before[side] - (-is_new & (far - steps)));
      queue[count] = here + strides[side];
      count += is_new;
    }
  }
  draft.work += count + draft.cell_infos.area().size() / 16;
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
