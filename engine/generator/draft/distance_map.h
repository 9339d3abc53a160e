#pragma once

#include <span>
#include <utility>
#include <vector>

#include "engine/generator/draft/draft.h"

namespace delvewick::generator {

/// The rules of a walk through a draft. It passes every door, lock and secret unless stated otherwise.
enum class WalkMode : std::uint8_t {
  /// From the sources, obeying one-way edges.
  outward,
  /// To the sources, obeying one-way edges.
  inward,
  /// From the sources, without teleporters, and only within sectors that are not behind a lock.
  unlocked,
};

/// Steps between each cell and the nearest of some sources. It is quicker than `Paths` over
/// the level, and only guides choices: the level itself is checked afterwards.
class DistanceMap {
 public:
  static constexpr int far = 30000;

  DistanceMap(const Draft& draft, std::span<const Cell> sources, WalkMode reach = WalkMode::outward,
              int limit = far);
  DistanceMap(const Draft& draft, Cell source, WalkMode reach = WalkMode::outward, int limit = far)
      : DistanceMap{draft, std::span{&source, 1}, reach, limit} {}

  /// Returns `far` for a cell that cannot be reached.
  int operator[](Cell cell) const { return steps_[(cell.y + 1) * width_ + cell.x]; }
  /// Nearest first.
  const std::vector<Cell>& reached() const;

 private:
  int width_;
  /// It has a spare row at each end, so that every cell has four neighbours.
  std::vector<std::int16_t> steps_;
  /// The cells reached, as indexes in reading order.
  std::vector<int> queue_;
  /// The same as cells. Most maps are never asked for them.
  mutable std::vector<Cell> reached_;
};

/// The fewest steps from the start to the down stairs without the shortcut. It is one more than a level
/// needs, since the start may yet move.
inline int least_stairs_walk(const Draft& draft) { return draft.cell_infos.width() + 1; }

/// Distances from both staircases, used to test whether a new link would bring them too close.
struct StairDistances {
  explicit StairDistances(const Draft& draft) : StairDistances{draft, DistanceMap{draft, draft.start}} {}
  StairDistances(const Draft& draft, DistanceMap known)
      : from_start{std::move(known)},
        to_stairs{draft, draft.down_stairs, WalkMode::inward},
        least{least_stairs_walk(draft)} {}

  bool allow(Cell from, Cell to, int steps = 0) const {
    return from_start[from] + steps + to_stairs[to] >= least;
  }

  DistanceMap from_start;
  DistanceMap to_stairs;
  int least;
};

}  // namespace delvewick::generator
