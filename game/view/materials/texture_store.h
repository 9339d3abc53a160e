#pragma once

#include <array>
#include <compare>
#include <map>
#include <memory>
#include <mutex>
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
  /// If not empty, the path of a picture that it fades into at its edges.
  std::string surround;

  auto operator<=>(const TextureRecipe&) const = default;
};

/// The forms that are wanted of a texture. Each takes 3 to 4 MB.
struct TextureForms {
  bool upright = false;
  bool flat = false;
};

struct SurfaceTexture {
  std::shared_ptr<const raycaster::UprightTexture> upright;
  std::shared_ptr<const raycaster::FlatTexture> flat;
};

/// Reads textures, and shares each for as long as anyone holds it. Any thread may use it.
class TextureStore {
 public:
  explicit TextureStore(SearchPath files) : files_{std::move(files)} {}

  const SearchPath& files() const { return files_; }

  /// From PATH.png and PATH_relief.png. Only a texture that is not a theme's may lack the second.
  Result<SurfaceTexture> get(const TextureRecipe& recipe, TextureForms forms);

 private:
  struct Lent {
    std::weak_ptr<const raycaster::UprightTexture> upright;
    std::weak_ptr<const raycaster::FlatTexture> flat;
  };

  SearchPath files_;
  std::mutex mutex_;
  std::map<TextureRecipe, Lent> lent_;
};

}  // namespace delvewick::view
