#include <algorithm>

#include "game/view/architecture/construction.h"
#include "game/view/site/planning.h"

namespace delvewick::view {
namespace {

using raycaster::Material;
using raycaster::Side;
using raycaster::Tile;

// The arch shapes, which must match the openings in the textures.
constexpr raycaster::Arch doorway_arch{.half_width = 0.28F, .spring = 0.58F};
constexpr raycaster::Arch archway_arch{.half_width = 0.34F, .spring = 0.54F};

const Material* floor_material(const Construction& construction, Cell tile, bool in_hall) {
  const Plot& plot = construction.site[tile];
  switch (plot.bed) {
    case Terrain::water:
      return construction.material(MaterialUse::water);
    case Terrain::lava:
      return construction.material(MaterialUse::lava);
    case Terrain::chasm:
      return construction.material(MaterialUse::chasm);
    default:
      break;
  }
  if (plot.is_bridge) return construction.material(MaterialUse::bridge);
  return construction.materials.of(in_hall ? MaterialUse::hall_floors : MaterialUse::floors,
                                   construction.survey.bits_at(tile, floor_variant_purpose));
}

Side side_of(const Construction& construction, EdgeId edge) {
  const Plot& plot = construction.site[edge.cell];
  if (plot.is_open(edge.side)) return {};
  const Fitting& fitting = construction.fittings.tiles[edge.cell];
  if (fitting.aperture(edge.side) == Aperture::doorway)
    return {construction.material(MaterialUse::doorway), doorway_arch};
  if (fitting.aperture(edge.side) == Aperture::archway)
    return {construction.material(MaterialUse::archway), archway_arch};
  if (const auto landmark = fitting.landmarks[index_of(edge.side)])
    return {construction.materials.of(*landmark)};
  const bool recedes = construction.look.is_rough() && plot.may_be_seen && !plot.tight[index_of(edge.side)];
  return {recedes ? nullptr : wall_material(construction, edge)};
}

// Whether a straight run of rough wall has receded past this corner of the grid.
bool is_worn_corner(const SitePlan& site, Cell corner) {
  return std::ranges::any_of(raycaster::corners, [&](Cell offset) {
    const raycaster::Vec2 shift = site[corner - offset].corner_shifts[corner_index(offset)];
    return (shift.x == 0) != (shift.y == 0);
  });
}

// The eye may be in the rock behind the party, and must see out of it but not through it.
void seal_rock(const Construction& construction, Cell tile) {
  const SitePlan& site = construction.site;
  for (const Direction way : directions) {
    if (site[tile + way].ground == Terrain::rock && !is_worn_corner(site, tile + left_corner(way)) &&
        !is_worn_corner(site, tile + right_corner(way)))
      construction.grid.tiles[tile].sides[index_of(way)].wall = construction.material(MaterialUse::walls);
  }
}

}  // namespace

const Material* wall_material(const Construction& construction, EdgeId wall) {
  return construction.materials.of(
      construction.site[wall.cell].hall >= 0 ? MaterialUse::hall_walls : MaterialUse::walls,
      construction.survey.bits_at(wall.cell, wall_variant_purpose + static_cast<int>(index_of(wall.side))));
}

void build_tiles(const Construction& whole) {
  const SitePlan& site = whole.site;
  for (const Cell place : site.plots.area()) {
    const Construction construction = whole.at(place);
    const Plot& plot = site[place];
    const bool is_rock = plot.ground == Terrain::rock;
    const bool in_hall =
        plot.hall >= 0 ||
        (is_rock && construction.look.is_rough() &&
         std::ranges::any_of(directions, [&](Direction way) { return site[place + way].hall >= 0; }));
    Tile& tile = construction.grid.tiles[place];
    tile = {.floor = floor_material(construction, place, in_hall),
            .ceiling = construction.material(in_hall ? MaterialUse::hall_ceiling : MaterialUse::ceiling),
            .bank = construction.material(is_sunk(plot.bed) ? MaterialUse::bank : MaterialUse::trim),
            .upper_wall = construction.material(MaterialUse::upper_wall),
            .floor_height = plot.floor_height,
            .ceiling_heights = plot.ceiling,
            .rock = is_rock,
            // A dark cell is visible only from inside it.
            .dark = construction.fittings.tiles[place].dark && place != GridWindow::middle};
    if (!is_rock) {
      for (const Direction way : directions) tile.sides[index_of(way)] = side_of(construction, {place, way});
    } else if (manhattan_distance(place, GridWindow::middle) <= 2) {
      seal_rock(construction, place);
    }
  }
}

}  // namespace delvewick::view
