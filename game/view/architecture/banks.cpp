#include <algorithm>

#include "game/view/architecture/construction.h"
#include "game/view/architecture/edge_shapes.h"
#include "game/view/site/planning.h"

namespace delvewick::view {
namespace {

using raycaster::OutlineKind;
using raycaster::Vec2;

// The higher ground beyond an edge runs out raggedly into the cell.
void build_shore(const Construction& construction, EdgeId edge) {
  const auto [tile, side] = edge;
  const SitePlan& site = construction.site;
  const float height = site[tile + side].floor_height;
  const float reach = site.roughness * (site[tile].ground == Terrain::floor ? 0.1F : 0.36F);
  const auto end_at = [&](Direction way) {
    if (site[tile + way].floor_height >= height) return StripEnd::inner_corner;
    const bool is_point = site[tile].is_open(way) && site[tile + way].is_open(side) &&
                          site[tile + way + side].floor_height < height;
    return is_point ? StripEnd::outer_corner : StripEnd::straight;
  };
  const bool is_floor = site[tile].ground == Terrain::floor;
  // Two shores that nearly met would leave a slit.
  const float most = site[tile + opposite(side)].floor_height >= height ? 0.22F : 0.4F;
  const auto add_strip = [&](float top, float least, float widest, int purpose) {
    construction.grid.add(
        {.kind = OutlineKind::raise,
         .height = top,
         .side = construction.material(MaterialUse::bank),
         .flat = construction.grid.tiles[tile + side].floor,
         .roundness = 0.5F},
        ragged_strip(construction.survey, edge,
                     {least, reach, widest, 0.001F, end_at(right_of(side)), end_at(left_of(side)), purpose})
            .points());
  };
  add_strip(height, 0.03F, is_floor ? 0.1F : most, shore_purpose);
  // A high bank has a lower shelf.
  const float drop = height - site[tile].floor_height;
  if (drop > 0.2F && site[tile].is_open(side))
    add_strip(height - std::min(0.55F * drop, 0.22F), 0.1F, is_floor ? 0.19F : most + 0.08F, ledge_purpose);
}

bool has_kerb(const Construction& construction, EdgeId edge) {
  const Plot& plot = construction.site[edge.cell];
  const Terrain beyond = construction.site[edge.cell + edge.side].bed;
  return construction.look.kerbs != KerbStyle::none && plot.ground == Terrain::floor &&
         plot.is_open(edge.side) && is_sunk(beyond) &&
         (plot.is_bridge || (!construction.look.is_rough() && beyond != Terrain::water));
}

void add_ledge(const Construction& construction, EdgeId edge, float width, float height, MaterialUse use) {
  const EdgeFrame frame{edge};
  construction.grid.add({OutlineKind::raise, height, construction.material(use), construction.material(use)},
                        box_between(frame.at(0, 0.001F), frame.at(1, width)).points());
}

void build_kerb(const Construction& construction, EdgeId edge) {
  const MaterialUse use = construction.look.is_rough() ? MaterialUse::beam : MaterialUse::trim;
  add_ledge(construction, edge, 0.07F, 0.045F, use);
  if (construction.look.kerbs != KerbStyle::posts) return;
  const auto add_post = [&](float along) {
    const raycaster::Material* material = construction.material(use);
    construction.grid.add({OutlineKind::raise, 0.24F, material, material},
                          box_outline(EdgeFrame{edge}.at(along, 0.047F), Vec2{0.045F}, 0.014F).points());
  };
  const auto goes_on = [&](Direction way) {
    return construction.site[edge.cell].is_open(way) && has_kerb(construction, {edge.cell + way, edge.side});
  };
  add_post(goes_on(right_of(edge.side)) ? 0 : 0.047F);
  if (!goes_on(left_of(edge.side)) && !has_kerb(construction, {edge.cell, left_of(edge.side)}))
    add_post(0.953F);
}

}  // namespace

void build_banks(const Construction& construction, Cell tile) {
  const SitePlan& site = construction.site;
  const Plot& plot = site[tile];
  for (const Direction side : directions) {
    if (!site.plots.contains(tile + side)) continue;
    const Plot& next = site[tile + side];
    const bool climbs = next.floor_height > plot.floor_height;
    if (has_kerb(construction, {tile, side})) {
      build_kerb(construction, {tile, side});
    } else if (construction.look.is_rough()) {
      const bool shows = plot.is_open(side) || !plot.tight[index_of(side)];
      if (climbs && shows && !has_kerb(construction, {tile + side, opposite(side)}))
        build_shore(construction, {tile, side});
    } else if (plot.is_open(side) && plot.bed == Terrain::floor && climbs) {
      add_ledge(construction, {tile, side}, 0.1F, next.floor_height / 2, MaterialUse::trim);
    } else if (plot.is_open(side) && !is_sunk(plot.bed) && is_sunk(next.bed)) {
      add_ledge(construction, {tile, side}, 0.11F, plot.floor_height + 0.012F, MaterialUse::trim);
    }
  }
}

}  // namespace delvewick::view
