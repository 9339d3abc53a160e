#include <glm/geometric.hpp>

#include "game/view/architecture/construction.h"
#include "game/view/architecture/shapes.h"
#include "game/view/site/planning.h"
#include "game/view/site/wall_lines.h"

namespace delvewick::view {
namespace {

constexpr int wall_segments = 5;
// A wall on the cell's edge stands this far in front of the side that stops light.
constexpr float wall_facing = 0.002F;

// A point on the wall that this one runs on into at a corner.
raycaster::Vec2 guide_point(const Construction& construction, EdgeId wall, Cell corner, float share) {
  const Sector sector = sector_at(construction.survey, wall.cell, corner);
  const EdgeId next = sector.walls[sector.walls[0] == wall ? 1 : 0];
  return wall_point(construction.site, next.cell, next.side, share);
}

}  // namespace

// Each edge has its own outline, so that finding a secret door changes no other.
void build_rough_walls(const Construction& construction, Cell tile) {
  const SitePlan& site = construction.site;
  const Plot& plot = site[tile];
  const Fitting& fitting = construction.fittings.tiles[tile];
  for (const Direction side : directions) {
    const std::size_t index = index_of(side);
    if (plot.is_open(side) || fitting.aperture(side) != Aperture::none || fitting.landmarks[index]) continue;
    const raycaster::Vec2 outward = raycaster::vector_of(side);
    const float lumps = plot.recess[index] == 0 ? 0 : 0.05F * std::min(site.roughness, 1.0F);
    Polyline line;
    line.add(guide_point(construction, {tile, side}, right_corner(side), 0.8F));
    for (int point = 0; point <= wall_segments; ++point) {
      raycaster::Vec2 place = wall_point(site, tile, side, static_cast<float>(point) / wall_segments);
      if (point > 0 && point < wall_segments) {
        const int purpose = wall_point_purpose + static_cast<int>(index) * wall_segments + point;
        place += outward * (lumps * (construction.survey.chance_at(tile, purpose) - 0.5F));
      }
      line.add(plot.tight[index] && plot.recess[index] == 0 ? place - outward * wall_facing : place);
    }
    line.add(guide_point(construction, {tile, side}, left_corner(side), 0.2F));
    const raycaster::Vec2 start = construction.origin + raycaster::corner_of(tile + right_corner(side));
    construction.grid.add({.side = wall_material(construction, {tile, side}),
                           .roundness = 0.8F,
                           .along = glm::dot(start, raycaster::vector_of(left_of(side))),
                           .span = 1,
                           .has_guides = true},
                          line.points());
  }
}

}  // namespace delvewick::view
