#include "game/view/props/sight_margin.h"

namespace delvewick::view {

void SightMargin::measure(const SitePlan& site, const raycaster::RenderGrid& grid) {
  tiles_.clear();
  for (const Cell tile : steps_.area()) {
    const bool is_seen = site[tile].may_be_seen && site[tile].ground != Terrain::rock;
    steps_[tile] = is_seen ? 0 : widest + 1;
    if (is_seen) tiles_.push_back(tile);
  }
  for (std::size_t next = 0; next < tiles_.size() && steps_[tiles_[next]] < widest; ++next) {
    const Cell tile = tiles_[next];
    for (const Direction way : directions) {
      const Cell beyond = tile + way;
      if (!steps_.contains(beyond) || steps_[beyond] <= widest) continue;
      if (!site[tile].is_open(way) && !grid.tiles[tile].side(way).has_arch()) continue;
      steps_[beyond] = steps_[tile] + 1;
      tiles_.push_back(beyond);
    }
  }
}

}  // namespace delvewick::view
