#include "game/view/site/pillars.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "game/view/site/hall_plan.h"

namespace delvewick::view {
namespace {

using raycaster::Vec2;

void add_slim_pillars(const Planning& planning, int index) {
  const HallGeometry& hall = planning.site.halls[index];
  for (int row = 1; row + 1 < hall.row_count; ++row) {
    for (int station = 1; station + 1 < hall.station_count; ++station) {
      const Vec2 place = hall.place(hall.rows[row], hall.stations[station]);
      if (planning.site.plots.contains(raycaster::cell_at(place)) &&
          support_at(planning.survey, planning.spaces, planning.site, index, place) == Support::slim_pillar)
        planning.site.pillars.push_back(
            {place, planning.look.halls.pillar_radius, index, spring_of(planning.look, hall)});
    }
  }
}

void add_thick_pillar(const Planning& planning, Cell tile) {
  const Plot& plot = planning.site[tile];
  const Vec2 place = raycaster::middle_of(tile);
  const HallGeometry* hall = planning.site.hall_at(tile);
  const bool carries_arcade =
      hall != nullptr && !planning.look.is_rough() &&
      std::ranges::count(std::span{hall->rows}.first(hall->row_count), hall->across(place)) > 0 &&
      std::ranges::count(std::span{hall->stations}.first(hall->station_count), hall->along(place)) > 0;
  const float top = plot.height() - (planning.look.is_rough() ? 0 : 0.2F);
  planning.site.pillars.push_back({place, thick_pillar_radius(planning.look), plot.hall,
                                   carries_arcade ? spring_of(planning.look, *hall) : top});
}

// Columns keep apart, since each has the best chance of the corners round it.
bool wants_rock_column(const Survey& survey, Cell corner) {
  const float chance = survey.chance_at(corner, column_purpose);
  if (chance < 0.72F) return false;
  for (const Cell other : Area{corner.x, corner.y, 1, 1}.grown(1)) {
    if (survey.chance_at(other, column_purpose) > chance) return false;
  }
  return true;
}

// A cave has no axis, so its giant may be seen from any side.
bool is_in_line_with_giant(const SitePlan& site, Vec2 place) {
  return std::ranges::any_of(site.focal_points, [&](const PlacedFocus& point) {
    const Vec2 off = glm::abs(place - raycaster::middle_of(point.tile));
    return point.focus.top > lowest_giant && std::min(off.x, off.y) < 2 &&
           std::max(off.x, off.y) < longest_view_of_giant;
  });
}

void add_rock_column(const Planning& planning, Cell corner) {
  const Survey& survey = planning.survey;
  const int index = planning.site[corner].hall;
  const Vec2 place = raycaster::corner_of(corner);
  if (index < 0 || planning.clearances.at(corner, {0, 0}) < 0.9F || !wants_rock_column(survey, corner) ||
      support_at(survey, planning.spaces, planning.site, index, place) != Support::slim_pillar)
    return;
  const HallGeometry& hall = planning.site.halls[index];
  if (hall.height < 2.2F || is_in_line_with_giant(planning.site, place) ||
      std::abs(hall.across(place) - hall.centre) < (hall.focal_point ? 2.0F : 1.0F))
    return;
  const bool is_out_of_reach = std::ranges::none_of(
      raycaster::corners, [&](Cell offset) { return survey.ground(corner - offset) == Terrain::floor; });
  planning.site.pillars.push_back(
      {place, is_out_of_reach ? 0.28F : 0.18F, index, planning.site[corner].ceiling[0]});
}

}  // namespace

Support support_at(const Survey& survey, const SpaceFinder& spaces, const SitePlan& site, int hall,
                   Vec2 place) {
  const Cell cell = raycaster::cell_at(place);
  if (place == raycaster::middle_of(cell)) {
    if (spaces.hall_at(cell) != hall) return Support::wall;
    return survey.ground(cell) == Terrain::pillar ? Support::thick_pillar : Support::none;
  }
  const auto is_inside = [&](Cell offset) {
    return spaces.hall_at(raycaster::cell_at(place + 0.25F - raycaster::corner_of(offset) / 2.0F)) == hall;
  };
  if (!std::ranges::all_of(raycaster::corners, is_inside)) return Support::wall;
  if (place != raycaster::corner_of(cell)) return Support::none;
  if (!survey.is_open_corner(cell)) return Support::wall;
  const bool is_crowded = std::ranges::any_of(
      raycaster::corners, [&](Cell offset) { return survey.ground(cell - offset) == Terrain::pillar; });
  const bool hides_giant =
      site.halls[hall].is_in_vista(cell) && site.halls[hall].is_in_vista(cell - Cell{1, 1});
  return is_crowded || hides_giant || survey.is_kept_clear(cell) ? Support::none : Support::slim_pillar;
}

float thick_pillar_radius(const DistrictLook& look) {
  return look.is_rough() ? 0.26F : std::clamp(1.45F * look.halls.pillar_radius, 0.18F, 0.26F);
}

void plan_pillars(const Planning& planning) {
  const auto& [survey, look, spaces, clearances, site] = planning;
  const bool has_columns =
      look.is_rough() && look.halls.pillars != PillarStyle::none && look.halls.ribs != FrameStyle::timber;
  for (const Cell tile : site.plots.area()) {
    if (site[tile].ground == Terrain::pillar) add_thick_pillar(planning, tile);
    if (has_columns) add_rock_column(planning, tile);
  }
  for (int hall = 0; hall < std::ssize(site.halls); ++hall) add_slim_pillars(planning, hall);
}

}  // namespace delvewick::view
