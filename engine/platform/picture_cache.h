#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/search_path.h"
#include "engine/platform/texture.h"

namespace delvewick::platform {

/// A picture at full size and at each half size, so that it stays smooth when drawn small.
class Picture {
 public:
  Picture() = default;
  Picture(SDL_Renderer* renderer, Image image);

  bool empty() const { return sizes_.empty(); }
  int width() const { return empty() ? 1 : sizes_.front().width(); }
  int height() const { return empty() ? 1 : sizes_.front().height(); }
  /// The smallest copy that is at least `pixels` wide.
  const Texture& for_width(float pixels) const;

 private:
  std::vector<Texture> sizes_;
};

/// Loads PNG files by name when they are first wanted, and frees those not drawn recently.
class PictureCache {
 public:
  /// Pictures are found under `art`. `warn` is called once for each picture that cannot be loaded.
  PictureCache(SDL_Renderer* renderer, SearchPath files, std::function<void(const std::string&)> warn);

  /// "portraits/elf_female_1". Empty if it cannot be loaded. Valid until the next `evict_unused`.
  const Picture& operator[](std::string_view name);

  /// Forgets every picture.
  void set_files(SearchPath files);

  /// Frees pictures that were not drawn recently. Call between frames.
  void evict_unused();

 private:
  struct CachedPicture {
    Picture picture;
    std::size_t last_used = 0;
  };

  Picture load(std::string_view name) const;

  SDL_Renderer* renderer_;
  SearchPath files_;
  std::function<void(const std::string&)> warn_;
  std::map<std::string, CachedPicture, std::less<>> entries_;
  std::size_t frame_ = 0;
};

}  // namespace delvewick::platform
