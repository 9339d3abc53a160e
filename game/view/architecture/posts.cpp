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
  const float radius = is_rough ? rough_post_radius : built_post_radius;
  const float cut = is_rough ? 0.5F : 0.7F;
  for (const Cell corner : raycaster::corners) {
    if (!has_post(construction, tile, corner)) continue;
    const Vec2 inward = (1.0F - 2.0F * raycaster::corner_of(corner)) * radius;
    const float bulge = is_rough ? 0.87F : 1;
    std::array<Vec2, 4> quarter{{{1, 0}, {bulge, cut}, {cut, bulge}, {0, 1}}};
    if (corner.x != corner.y) std::ranges::reverse(quarter);
    for (Vec2& point : quarter) point = raycaster::corner_of(tile + corner) + point * inward;
    construction.grid.add({.side = construction.material(is_rough ? MaterialUse::walls : MaterialUse::trim),
                           .roundness = is_rough ? 1.0F : 0.0F,
                           .along = 0.13F * static_cast<float>(corner_index(corner))},
                          quarter);
  }
}

}  // namespace delvewick::view
