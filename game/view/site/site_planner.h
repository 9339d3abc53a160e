#pragma once

#include "game/view/site/clearances.h"
#include "game/view/site/spaces.h"

namespace delvewick::view {

/// Makes a site from a survey. It keeps its buffers, so it allocates only for an unusually crowded one.
class SitePlanner {
 public:
  SitePlanner();

  void plan(const Survey& survey, const DistrictLook& look);
  /// Sets `Plot::may_be_seen`. `lets_sight_past(tile, way)` is asked about edges that are not open.
  template <class Predicate>
  void find_seen(const Predicate& lets_sight_past);

  const SitePlan& site() const { return site_; }
  const SpaceFinder& spaces() const { return spaces_; }

 private:
  SitePlan site_;
  SpaceFinder spaces_;
  Clearances clearances_;
  std::vector<Cell> reached_;
};

/// The site of a party on that cell, for those who need its heights and pillars but no picture. Nothing on it
/// is marked as seen.
SitePlan site_round(const Looks& looks, const Level& level, Cell party);

// The eye is within a cell of the party's, and a line from it never turns back.
template <class Predicate>
void SitePlanner::find_seen(const Predicate& lets_sight_past) {
  constexpr Cell middle{raycaster::grid_reach, raycaster::grid_reach};
  reached_.clear();
  const auto reach = [&](Cell tile) {
    if (!site_.plots.contains(tile) || site_[tile].may_be_seen || site_[tile].ground == Terrain::rock) return;
    site_.plots[tile].may_be_seen = true;
    reached_.push_back(tile);
  };
  for (const Cell tile : Area{middle.x, middle.y, 1, 1}.grown(1)) reach(tile);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
  for (std::size_t next = 0; next < reached_.size(); ++next) {
    const Cell tile = reached_[next];
    for (const Direction way : directions) {
      const Cell step = offset_of(way);
      const int onward = (tile.x - middle.x) * step.x + (tile.y - middle.y) * step.y;
      if (onward >= -1 && (site_[tile].is_open(way) || lets_sight_past(tile, way))) reach(tile + way);
    }
  }
}

}  // namespace delvewick::view
