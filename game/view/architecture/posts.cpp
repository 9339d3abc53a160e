#include <algorithm>

#include "game/view/architecture/construction.h"
#include "game/view/architecture/shapes.h"

namespace delvewick::view {
namespace {

using raycaster::Vec2;

constexpr float built_post_radius = 0.07F;
constexpr float rough_post_radius = 0.1F;

// A post stands wherever a wall ends, turns outward or has an arch, unless the corner is worn away.
bool has_post(const Construction& construction, Cell tile, Cell corner) {
  if (construction.survey.is_open_corner(tile + corner) ||
      construction.site[tile].corner_shifts[corner_index(corner)] != Vec2{})
    return false;
  const Sector sector = sector_at(construction.survey, tile, corner);
  return sector.size > 2 || std::ranges::any_of(sector.walls, [&](EdgeId wall) {
           return construction.fittings.tiles.value_or(wall.cell, {}).aperture(wall.side) != Aperture::none;
         });
}

}  // namespace

// Each cell has only its own quarter of a post, which cannot show through a wall and reveal what is behind.
void build_posts(const Construction& construction, Cell tile) {
  const bool is_rough = construction.look.is_rough();
  const MaterialUse rock = construction.site[tile].hall >= 0 ? MaterialUse::hall_walls : MaterialUse::walls;
  for (const Cell corner : raycaster::corners) {
    if (!has_post(construction, tile, corner)) continue;
    const float radius = is_rough ? rough_post_radius : built_post_radius;
    const Vec2 inward = (1.0F - 2.0F * raycaster::corner_of(corner)) * radius;
    const Vec2 shoulder = is_rough ? Vec2{0.87F, 0.5F} : Vec2{1, 0.7F};
    // The first and last points belong to the quarters beside it.
    std::array<Vec2, 6> quarter{{{shoulder.x, -shoulder.y},
                                 {1, 0},
                                 shoulder,
                                 {shoulder.y, shoulder.x},
                                 {0, 1},
                                 {-shoulder.y, shoulder.x}}};
    if (corner.x != corner.y) std::ranges::reverse(quarter);
    for (Vec2& point : quarter) point = raycaster::corner_of(tile + corner) + point * inward;
    const float span = 1.7F * radius;
    const int clockwise = corner.y == 0 ? corner.x : 3 - corner.x;
    construction.grid.add({.side = construction.material(is_rough ? rock : MaterialUse::trim),
                           .roundness = is_rough ? 1.0F : 0.0F,
                           .along = span * static_cast<float>(clockwise),
                           .span = span,
                           .has_guides = true},
                          quarter);
  }
}

}  // namespace delvewick::view
