#include "game/view/site/wall_lines.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "game/view/site/planning.h"

namespace delvewick::view {
namespace {

using raycaster::Vec2;

// A wall with floor behind it cannot recede. This share of the others does not either, so that such a wall
// gives away no secret.
constexpr float tight_wall_share = 0.22F;
// Every ray passes within 0.58 of the party, and must come into the open there.
constexpr float deepest_corner_cut = 0.07F;
constexpr float deepest_recess = 0.36F;

bool stays_on_edge(const Survey& survey, EdgeId wall) {
  const WallUse use = survey.wall_use(wall.cell, wall.side);
  return survey.ground(wall.cell + wall.side) != Terrain::rock || use == WallUse::hung_on ||
         (use == WallUse::none && survey.ground(wall.cell) == Terrain::floor &&
          survey.chance_at(wall.cell, tight_purpose + static_cast<int>(index_of(wall.side))) <
              tight_wall_share);
}

// Inner corners are filled in, outer ones worn away, and straight runs wander.
Vec2 corner_shift(const Survey& survey, Cell tile, Cell corner, float roughness) {
  const Sector sector = sector_at(survey, tile, corner);
  if (!sector.has_walls || stays_on_edge(survey, sector.walls[0]) || stays_on_edge(survey, sector.walls[1]))
    return {};
  const Vec2 outward =
      raycaster::vector_of(sector.walls[0].side) + raycaster::vector_of(sector.walls[1].side);
  const float chance = survey.chance_at(tile + corner, corner_purpose);
  if (sector.size == 1) return -outward * (deepest_corner_cut * std::min(roughness, 1.0F));
  if (sector.size == 2) return outward / 2.0F * std::min(roughness * (0.02F + 0.3F * chance), deepest_recess);
  return outward * std::min(roughness * (0.16F + 0.1F * chance), 0.28F);
}

float recess_of(const Survey& survey, const Plot& plot, EdgeId wall, float roughness) {
  const WallUse use = survey.wall_use(wall.cell, wall.side);
  const float chance = survey.chance_at(wall.cell, recess_purpose + static_cast<int>(index_of(wall.side)));
  if (plot.tight[index_of(wall.side)])
    return use == WallUse::none ? -std::min(roughness, 1.0F) * (0.035F + 0.04F * chance) : 0;
  const bool rounds_corner = sector_at(survey, wall.cell, left_corner(wall.side)).size == 3 ||
                             sector_at(survey, wall.cell, right_corner(wall.side)).size == 3;
  const float deepest = rounds_corner || use != WallUse::none ? 0.07F : 0.3F;
  return std::min(0.03F + roughness * deepest * chance, deepest_recess);
}

}  // namespace

void plan_rough_walls(const Planning& planning) {
  const Survey& survey = planning.survey;
  SitePlan& site = planning.site;
  for (const Cell tile : site.plots.area()) {
    Plot& plot = site.plots[tile];
    if (plot.ground == Terrain::rock) continue;
    for (const Cell corner : raycaster::corners) {
      if (!survey.is_open_corner(tile + corner))
        plot.corner_shifts[corner_index(corner)] = corner_shift(survey, tile, corner, site.roughness);
    }
    for (const Direction side : directions) {
      if (plot.is_open(side)) continue;
      plot.tight[index_of(side)] = stays_on_edge(survey, {tile, side});
      plot.recess[index_of(side)] = recess_of(survey, plot, {tile, side}, site.roughness);
    }
  }
}

Vec2 wall_point(const SitePlan& site, Cell tile, Direction side, float share) {
  const Plot& plot = site[tile];
  const Vec2 outward = raycaster::vector_of(side);
  const Vec2 first_shift = plot.corner_shifts[corner_index(right_corner(side))];
  const Vec2 last_shift = plot.corner_shifts[corner_index(left_corner(side))];
  const Vec2 first = raycaster::corner_of(tile + right_corner(side)) + first_shift;
  const Vec2 last = raycaster::corner_of(tile + left_corner(side)) + last_shift;
  const float bulge = plot.recess[index_of(side)] - glm::dot(first_shift + last_shift, outward) / 2;
  return first * (1 - share) + last * share + outward * (bulge * 4 * share * (1 - share));
}

}  // namespace delvewick::view
