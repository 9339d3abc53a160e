#pragma once

#include "game/view/props/scatter.h"
#include "game/view/props/texture_cache.h"

namespace delvewick::view {

/// Adds everything that stands, hangs, shines or drifts to the architecture.
class Decorator {
 public:
  explicit Decorator(const SearchPath& files);

  /// Starts to read the game's props, and the district's pictures if there is one, in the background.
  void prepare(const Looks& looks, const District* district);

  /// Works out the props, lights and decor of a new grid, and adds their outlines to it.
  void rebuild(const Surroundings& around, raycaster::RenderGrid& grid);
  /// Adds this frame's sprites, lamps and glares to a scene that has that grid. Its camera must be set.
  void place(const Surroundings& around, raycaster::RenderScene& scene);

  TextureCache& sprites() { return texture_cache_; }
  Warnings take_warnings();

 private:
  TextureCache texture_cache_;
  FormPictures form_pictures_;
  ShaftPictures shaft_pictures_;
  SightMargin margin_;
  Scatter scatter_;
  Fixtures fixtures_;
};

}  // namespace delvewick::view
