#include "game/view/site/site_planner.h"

#include "game/view/site/planning.h"

namespace delvewick::view {

SitePlanner::SitePlanner() {
  site_.halls.reserve(64);
  site_.focal_points.reserve(128);
  site_.pillars.reserve(256);
  reached_.reserve(site_.plots.area().size());
}

void SitePlanner::plan(const Survey& survey, const DistrictLook& look) {
  site_.origin = survey.origin();
  site_.roughness = look.is_rough() ? look.roughness : 0;
  site_.focal_points = survey.focal_points();
  site_.pillars.clear();
  spaces_.find(survey, look, site_.halls);
  clearances_.measure(survey);
  for (const Cell tile : site_.plots.area()) {
    Plot& plot = site_.plots[tile];
    plot = {.ground = survey.ground(tile)};
    if (plot.ground == Terrain::rock) continue;
    plot.hall = spaces_.hall_at(tile);
    plot.is_wide = is_wide(survey, tile);
    plot.clearance = clearances_.at(tile);
    for (const Direction way : directions) {
      plot.open[index_of(way)] = survey.is_open(tile, way);
      plot.flat[index_of(way)] = survey.wall_use(tile, way) == WallUse::hung_on;
    }
  }
  const Planning planning{survey, look, spaces_, clearances_, site_};
  plan_floors(planning);
  if (look.is_rough()) {
    plan_rough_roofs(planning);
    plan_rough_walls(planning);
  } else {
    plan_built_roofs(planning);
  }
  plan_pillars(planning);
}

SitePlan site_round(const Looks& looks, const Level& level, Cell party) {
  Survey survey;
  survey.read(looks, level, party - Cell{raycaster::grid_reach, raycaster::grid_reach});
  SitePlanner planner;
  planner.plan(survey, *district_of(looks, level).look);
  return planner.site();
}

}  // namespace delvewick::view
