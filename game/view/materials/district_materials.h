#pragma once

#include <array>
#include <deque>
#include <map>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "engine/looks/district_look.h"
#include "engine/raycaster/material.h"
#include "game/view/materials/texture_store.h"
#include "game/view/materials/theme_surfaces.h"

namespace delvewick::view {

inline raycaster::Rgb rgb_of(const LinearColor& color) { return {color[0], color[1], color[2]}; }

/// A district's materials, with their textures. Their addresses stay valid for as long as it lives.
class DistrictMaterials {
 public:
  using Material = raycaster::Material;

  /// Reads the textures on several threads. Bare names are those of art/themes/ART. `extras` are for `find`.
  static Result<std::shared_ptr<DistrictMaterials>> load(std::shared_ptr<TextureStore> store,
                                                         const std::string& art, const DistrictLook& look,
                                                         const std::vector<MaterialLook>& extras);

  DistrictMaterials(std::shared_ptr<TextureStore> store, std::string art)
      : store_{std::move(store)}, art_{std::move(art)} {}
  DistrictMaterials(const DistrictMaterials&) = delete;
  DistrictMaterials& operator=(const DistrictMaterials&) = delete;

  /// Null if the district has none, which only `runner` may. Any `variant` is valid.
  const Material* of(MaterialUse use, std::size_t variant = 0) const {
    const std::vector<const Material*>& variants = by_use_[index_of(use)];
    return variants.empty() ? nullptr : variants[variant % variants.size()];
  }
  /// For a landmark or the leaf of a door.
  const Material* of(Surface surface) const { return by_surface_[index_of(surface)]; }
  /// The runner, lying east to west.
  const Material* turned_runner() const { return turned_runner_; }
  /// The dark inside of a well, and its plain black depths.
  const Material* well_lining() const { return &well_lining_; }
  const Material* gloom() const { return &gloom_; }

  /// A material for both sides and tops, which is read on first use. If it cannot be, this warns once and
  /// gives the trim.
  const Material* find(const MaterialLook& look);
  Warnings take_warnings() { return std::exchange(warnings_, {}); }

  /// Moves what flows.
  void set_time(double seconds);

 private:
  struct Entry {
    MaterialLook look;
    Material material;
  };

  TextureRecipe recipe_of(const MaterialLook& look) const;
  Result<> read_textures(const std::vector<std::pair<MaterialLook, TextureForms>>& wanted);
  /// Its texture must have been read.
  Material& add(const MaterialLook& look);
  void add_all(const DistrictLook& look);

  std::shared_ptr<TextureStore> store_;
  std::string art_;
  /// In a cave with walls of its own, the texture that landmarks fade into.
  std::string cave_wall_;
  std::map<TextureRecipe, SurfaceTexture> textures_;
  std::deque<Entry> entries_;
  std::array<std::vector<const Material*>, count_of<MaterialUse>> by_use_;
  std::array<const Material*, count_of<Surface>> by_surface_{};
  std::vector<std::pair<MaterialLook, const Material*>> found_;
  const Material* turned_runner_ = nullptr;
  Material well_lining_;
  Material gloom_{.tint = raycaster::Rgb{0}};
  Warnings warnings_;
};

}  // namespace delvewick::view
