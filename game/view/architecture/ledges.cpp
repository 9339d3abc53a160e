#include <algorithm>
#include <cmath>

#include "game/view/architecture/construction.h"
#include "game/view/architecture/edge_shapes.h"
#include "game/view/site/planning.h"

namespace delvewick::view {
namespace {

// Doors, and all that hangs on a wall, stay below this.
constexpr float lowest_ledge = 1.15F;

struct Stratum {
  /// As a share of the wall's height.
  float height = 0;
  float least = 0;
  float reach = 0;
};
constexpr std::array strata{Stratum{0.66F, 0.08F, 0.22F}, Stratum{0.95F, 0.36F, 0.42F}};

bool is_beside_focal_point(const SitePlan& site, Cell tile) {
  return std::ranges::any_of(site.focal_points, [&](const PlacedFocus& point) {
    return Area{point.tile.x, point.tile.y, 1, 1}.grown(point.side ? 2 : 1).contains(tile);
  });
}

}  // namespace

// Layers of rock overhang a cavern's walls and the mouths of its tunnels, and lead up into its dome.
void build_ledges(const Construction& construction, Cell tile) {
  const SitePlan& site = construction.site;
  const Plot& plot = site[tile];
  if (plot.hall < 0 || site.roughness == 0 || is_beside_focal_point(site, tile)) return;
  const auto goes_on = [&](Cell cell, Direction way) {
    return site[cell].is_open(way) && site[cell + way].hall >= 0;
  };
  for (const Direction side : directions) {
    if (goes_on(tile, side)) continue;
    const auto height_at = [&](Cell corner) { return plot.ceiling[corner.y * 6 + corner.x * 2]; };
    const float wall = (height_at(left_corner(side)) + height_at(right_corner(side))) / 2;
    const auto end_at = [&](Direction way) {
      return goes_on(tile, way) && goes_on(tile + way, side) ? StripEnd::outer_corner : StripEnd::straight;
    };
    const bool recedes = !plot.is_open(side) && !plot.tight[index_of(side)];
    const float lowest =
        plot.is_open(side) ? std::max(site[tile + side].height(), lowest_ledge) : lowest_ledge;
    int purpose = ledge_purpose;
    for (const Stratum& stratum : strata) {
      purpose += 32;
      const float height =
          stratum.height * wall + 0.12F * (construction.survey.chance_at(tile, purpose + 31) - 0.5F);
      if (height < lowest) continue;
      const Polyline strip = ragged_strip(construction.survey, {tile, side},
                                          {.least = stratum.least,
                                           .reach = stratum.reach * site.roughness,
                                           .most = 0.85F,
                                           .behind = recedes ? 0.42F : -0.001F,
                                           .right_end = end_at(right_of(side)),
                                           .left_end = end_at(left_of(side)),
                                           .purpose = purpose});
      construction.grid.add({.kind = raycaster::OutlineKind::hang,
                             .height = height,
                             .side = construction.material(MaterialUse::upper_wall),
                             .flat = construction.material(MaterialUse::hall_ceiling),
                             .roundness = 0.5F,
                             .along = 4 * construction.survey.chance_at(tile, purpose + 30)},
                            strip.points());
    }
  }
}

}  // namespace delvewick::view
