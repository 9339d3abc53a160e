#pragma once

#include <memory>
#include <vector>

#include "engine/raycaster/render_scene.h"
#include "game/view/architecture/fittings.h"
#include "game/view/district_choice.h"
#include "game/view/materials/material_cache.h"
#include "game/view/props/decorator.h"
#include "game/view/props/surroundings.h"
#include "game/view/puzzles/puzzle_scenery.h"
#include "game/view/site/site_planner.h"

namespace delvewick::view {

/// Turns a ViewInput into the raycaster's scene. Each frame it reads all that the grid is made from, so the
/// grid cannot go stale, and builds or lights it again only if something differs.
class RenderSceneBuilder {
 public:
  explicit RenderSceneBuilder(const SearchPath& files);

  /// Starts to read a district's pictures in the background, with the textures of art/themes/ART.
  void prepare(const Looks& looks, const District& district, std::string_view art);

  Result<> build(const ViewInput& input);
  /// The last scene built. It is valid until the next `build`.
  const raycaster::RenderScene& scene() const { return scene_; }
  const SitePlan& site() const { return planner_.site(); }
  /// How many times the grid has been built.
  int grids_built() const { return grids_built_; }

  TextureCache& sprites() { return decorator_.sprites(); }
  Warnings take_warnings();

 private:
  /// All that the grid is made from.
  struct Sources {
    Survey survey;
    Fittings fittings;
    std::shared_ptr<DistrictMaterials> materials;
    std::shared_ptr<const DistrictLook> look;
    std::shared_ptr<const DistrictDecor> decor;
    DistrictPatches patches;

    bool operator==(const Sources&) const = default;
  };

  void build_grid(const Surroundings& surroundings, const TileMaterials& tile_materials);
  bool have_lamps_moved();

  DistrictChoice district_choice_;
  MaterialCache material_cache_;
  Decorator decorator_;
  PuzzleScenery puzzles_;
  SitePlanner planner_;
  Sources built_;
  Sources latest_;
  std::vector<raycaster::Lamp> lit_lamps_;
  raycaster::RenderScene scene_;
  int grids_built_ = 0;
};

}  // namespace delvewick::view
