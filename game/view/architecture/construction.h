#pragma once

#include "game/view/architecture/fittings.h"
#include "game/view/materials/district_patches.h"
#include "game/view/site/spaces.h"

namespace delvewick::view {

struct Construction {
  const Survey& survey;
  const SpaceFinder& spaces;
  const SitePlan& site;
  const Fittings& fittings;
  const DistrictLook& look;
  const DistrictMaterials& materials;
  const TileMaterials& tile_materials;
  /// Added to a place on the grid, it gives one that stays the same as the grid moves.
  raycaster::Vec2 origin{};
  raycaster::RenderGrid& grid;

  const raycaster::Material* material(MaterialUse use) const { return materials.of(use); }
  /// The same, with the materials of that tile's district.
  Construction at(Cell tile) const {
    return {survey, spaces, site, fittings, look, tile_materials[tile], tile_materials, origin, grid};
  }
};

/// Replaces the grid's tiles and outlines. It leaves the leaves of doors to `hang_doors`.
void build_architecture(const Construction& construction);

// Its steps.
void build_tiles(const Construction& whole);
void build_wells(const Construction& construction, Cell tile);
void build_rough_walls(const Construction& construction, Cell tile);
void build_ledges(const Construction& construction, Cell tile);
void build_buttresses(const Construction& construction, Cell tile);
void build_posts(const Construction& construction, Cell tile);
void build_frames(const Construction& construction, Cell tile);
void build_banks(const Construction& construction, Cell tile);
void build_runner(const Construction& construction, Cell tile);
void build_pillar(const Construction& construction, const Pillar& pillar);
void build_rock_column(const Construction& construction, const Pillar& pillar);
void build_arcades(const Construction& construction, int hall);

/// The material of a plain wall, which depends on its place alone.
const raycaster::Material* wall_material(const Construction& construction, EdgeId wall);

}  // namespace delvewick::view
