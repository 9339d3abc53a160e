#include "game/view/architecture/construction.h"

#include <algorithm>

namespace delvewick::view {
namespace {

bool may_show(const SitePlan& site, const Pillar& pillar) {
  return std::ranges::any_of(raycaster::corners, [&](Cell offset) {
    return site[raycaster::cell_at(pillar.place) - offset].may_be_seen;
  });
}

}  // namespace

void build_architecture(const Construction& construction) {
  const SitePlan& site = construction.site;
  const DistrictLook& look = construction.look;
  construction.grid.outlines.clear();
  construction.grid.points.clear();
  construction.grid.reveal = construction.material(MaterialUse::trim);
  build_tiles(construction);
  for (const Cell tile : site.plots.area()) {
    if (!site[tile].may_be_seen) continue;
    const Construction here = construction.at(tile);
    if (look.is_rough()) {
      build_rough_walls(here, tile);
      if (!construction.survey.is_kept_clear(tile)) build_ledges(here, tile);
      build_buttresses(here, tile);
    }
    build_posts(here, tile);
    build_frames(here, tile);
    build_banks(here, tile);
    build_runner(here, tile);
    build_wells(here, tile);
  }
  for (const Pillar& pillar : site.pillars) {
    if (!may_show(site, pillar)) continue;
    const bool is_timber = look.halls.ribs == FrameStyle::timber &&
                           site[raycaster::cell_at(pillar.place)].ground != Terrain::pillar;
    (look.is_rough() && !is_timber ? build_rock_column : build_pillar)(
        construction.at(raycaster::cell_at(pillar.place)), pillar);
  }
  for (int hall = 0; hall < std::ssize(site.halls); ++hall)
    build_arcades(construction.at(site.halls[hall].area.centre()), hall);
}

}  // namespace delvewick::view
