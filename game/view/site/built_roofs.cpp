#include <algorithm>

#include "game/view/site/arch_shape.h"
#include "game/view/site/hall_plan.h"
#include "game/view/site/planning.h"

namespace delvewick::view {
namespace {

using raycaster::CeilingHeights;

// It is highest down the middle of each way out, so vaults cross where passages meet.
CeilingHeights passage_vault(const Plot& plot, RoofStyle roof, float crown) {
  if (roof == RoofStyle::flat) return raycaster::level_ceiling(crown);
  const float spring = std::max(crown - (roof == RoofStyle::pointed ? 0.55F : 0.35F), 1.0F);
  const auto edge = [&](Direction way) { return plot.is_open(way) ? crown : spring; };
  return {spring, edge(Direction::north), spring, edge(Direction::west), crown, edge(Direction::east),
          spring, edge(Direction::south), spring};
}

CeilingHeights hall_vault(const HallGeometry& hall, RoofStyle roof, Cell tile) {
  const float across = hall.across(raycaster::middle_of(tile));
  if (hall.is_in_vista(tile)) return raycaster::level_ceiling(hall.height);
  if (across < hall.nave[0] || across > hall.nave[1]) return raycaster::level_ceiling(hall.aisle_height);
  if (roof == RoofStyle::flat || (hall.row_count > 2 && !has_aisles(hall)))
    return raycaster::level_ceiling(hall.height);
  const float lowest = has_aisles(hall) ? hall.aisle_height : std::max(0.55F * hall.height, 1.15F);
  const ArchShape vault =
      arch_over((hall.nave[1] - hall.nave[0]) / 2, lowest, hall.height, roof == RoofStyle::pointed);
  CeilingHeights heights;
  for (const Cell point : Area{0, 0, 3, 3}) {
    const float off = hall.across(raycaster::corner_of(tile) + raycaster::corner_of(point) / 2.0F) -
                      (hall.nave[0] + hall.nave[1]) / 2;
    heights[point.y * 3 + point.x] = std::max(vault.height_at(off), std::min(lowest, hall.height));
  }
  return heights;
}

}  // namespace

void plan_built_roofs(const Planning& planning) {
  const auto& [survey, look, spaces, clearances, site] = planning;
  for (const Cell tile : site.plots.area()) {
    Plot& plot = site.plots[tile];
    const float set = survey.set_ceiling(tile);
    if (plot.ground == Terrain::rock) {
      plot.ceiling = raycaster::level_ceiling(1);
    } else if (plot.hall < 0) {
      plot.ceiling = passage_vault(plot, look.passages.roof, set > 0 ? set : look.passages.height);
    } else if (const HallGeometry& hall = site.halls[plot.hall]; set > 0 && set != hall.height) {
      plot.ceiling = raycaster::level_ceiling(set);
    } else {
      plot.ceiling = hall_vault(hall, look.halls.roof, tile);
    }
  }
  // One that stands in a niche or an aisle lifts the roof over it.
  for (const PlacedFocus& point : site.focal_points) {
    if (!site.plots.contains(point.tile) || survey.set_ceiling(point.tile) > 0) continue;
    Plot& plot = site.plots[point.tile];
    if (plot.height() < point.focus.top + 0.1F)
      plot.ceiling = raycaster::level_ceiling(point.focus.top + 0.1F);
  }
}

}  // namespace delvewick::view
