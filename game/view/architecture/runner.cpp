#include "game/view/architecture/construction.h"
#include "game/view/architecture/shapes.h"

namespace delvewick::view {

// The first cell of each stretch lays the whole of it.
void build_runner(const Construction& construction, Cell tile) {
  const SitePlan& site = construction.site;
  const auto is_laid = [&](Cell cell) {
    return site[cell].has_runner && site[cell].may_be_seen && site[cell].hall == site[tile].hall &&
           construction.fittings.tiles[cell].floor_well == FloorWell::none;
  };
  if (!is_laid(tile)) return;
  const bool is_turned = runs_east_west(site.hall_at(tile)->axis);
  const Direction way = is_turned ? Direction::east : Direction::south;
  if (site[tile].is_open(opposite(way)) && is_laid(tile + opposite(way))) return;
  Cell last = tile;
  while (site[last].is_open(way) && is_laid(last + way)) last = last + way;
  const raycaster::Vec2 half =
      raycaster::vector_of(way) * 0.499F +
      raycaster::vector_of(left_of(way)) * (construction.look.halls.runner_width / 2);
  construction.grid.add(
      {raycaster::OutlineKind::raise, 0.002F, construction.material(MaterialUse::trim),
       is_turned ? construction.materials.turned_runner() : construction.material(MaterialUse::runner)},
      box_between(raycaster::middle_of(tile) - half, raycaster::middle_of(last) + half).points());
}

}  // namespace delvewick::view
