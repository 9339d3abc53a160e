#include <algorithm>

#include "game/view/site/planning.h"

namespace delvewick::view {
namespace {

constexpr float dais_height = 0.25F;

float bed_height(const DistrictLook& look, Terrain bed) {
  switch (bed) {
    case Terrain::water:
      return -look.water_depth;
    case Terrain::lava:
      return -look.lava_depth;
    case Terrain::chasm:
      return -look.chasm_depth;
    case Terrain::dais:
      return dais_height;
    default:
      return 0;
  }
}

// A pillar stands in whatever is commonest round it.
Terrain bed_under_pillar(const Survey& survey, Cell tile) {
  Terrain commonest = Terrain::floor;
  std::ptrdiff_t most = 0;
  for (const Terrain ground :
       {Terrain::floor, Terrain::dais, Terrain::water, Terrain::lava, Terrain::chasm}) {
    const auto count =
        std::ranges::count_if(directions, [&](Direction way) { return survey.ground(tile + way) == ground; });
    if (count <= most) continue;
    commonest = ground;
    most = count;
  }
  return commonest;
}

Terrain bed_of(const Survey& survey, Cell tile) {
  const Terrain ground = survey.ground(tile);
  return ground == Terrain::pillar ? bed_under_pillar(survey, tile) : ground;
}

// Water runs on under a cave's wall, unless the same rock borders something else too.
Terrain bed_under_rock(const Survey& survey, Cell tile) {
  Terrain shared = Terrain::rock;
  for (const Direction way : directions) {
    const Terrain bed = bed_of(survey, tile + way);
    if (bed == Terrain::rock) continue;
    if (shared != Terrain::rock && bed != shared) return Terrain::floor;
    shared = bed;
  }
  return shared == Terrain::rock ? Terrain::floor : shared;
}

bool is_bridge_at(const Survey& survey, Cell tile) {
  const auto falls = [&](Direction way) { return is_sunk(survey.ground(tile + way)); };
  return survey.ground(tile) == Terrain::floor && ((falls(Direction::north) && falls(Direction::south)) ||
                                                   (falls(Direction::east) && falls(Direction::west)));
}

bool is_on_runner(const HallGeometry& hall, Cell tile) {
  const int width = runs_east_west(hall.axis) ? hall.area.height : hall.area.width;
  return width >= 3 && std::max(hall.area.width, hall.area.height) >= 4 &&
         hall.across(raycaster::middle_of(tile)) == hall.centre;
}

}  // namespace

void plan_floors(const Planning& planning) {
  const auto& [survey, look, spaces, clearances, site] = planning;
  const bool has_runners = !look.variants(MaterialUse::runner).empty();
  for (const Cell tile : site.plots.area()) {
    Plot& plot = site.plots[tile];
    if (plot.ground != Terrain::rock) {
      plot.bed = bed_of(survey, tile);
    } else if (look.is_rough()) {
      plot.bed = bed_under_rock(survey, tile);
    }
    plot.floor_height = bed_height(look, plot.bed);
    plot.is_bridge = is_bridge_at(survey, tile);
    plot.has_runner = has_runners && plot.ground == Terrain::floor && plot.hall >= 0 &&
                      !survey.is_kept_clear(tile) && is_on_runner(site.halls[plot.hall], tile);
  }
}

}  // namespace delvewick::view
