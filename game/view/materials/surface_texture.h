#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>

#include "engine/core/result.h"
#include "engine/core/search_path.h"
#include "engine/raycaster/texture.h"

namespace delvewick::view {

/// What decides a texture's texels. Materials that differ only in other ways share one texture.
struct TextureRecipe {
  /// Under `art`, with no extension.
  std::string path;
  float saturation = 1;
  std::array<float, 2> crop{};

  auto operator<=>(const TextureRecipe&) const = default;
};

/// The forms that are wanted of a texture. Each takes about 3 MB.
struct TextureForms {
  bool upright = false;
  bool flat = false;
};

struct SurfaceTexture {
  std::optional<raycaster::UprightTexture> upright;
  std::optional<raycaster::FlatTexture> flat;
};

/// Reads PATH.png and PATH_relief.png. Only a texture that is not a theme's may lack the second.
Result<SurfaceTexture> load_surface_texture(const SearchPath& files, const TextureRecipe& recipe,
                                            TextureForms forms);

}  // namespace delvewick::view
