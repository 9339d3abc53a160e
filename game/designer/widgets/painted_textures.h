#pragma once

#include <functional>
#include <map>
#include <string>

#include "engine/platform/texture.h"

namespace delvewick::designer {

/// A cache of textures that are painted in software, and repainted only when their contents change.
class PaintedTextures {
 public:
  explicit PaintedTextures(SDL_Renderer* renderer) : renderer_{renderer} {}

  /// The texture in that slot, repainted if `stamp` has changed. Ask for a slot only once a frame, because a
  /// later call may invalidate the earlier result.
  const platform::Texture& get(
      const std::string& slot, const std::string& stamp, const std::function<Image()>& paint,
      platform::Texture::TextureUsage usage = platform::Texture::TextureUsage::changing_and_opaque) {
    PaintedTexture& entry = entries_[slot];
    if (entry.texture.handle() != nullptr && entry.stamp == stamp) return entry.texture;
    const Image image = paint();
    if (image.width == entry.texture.width() && image.height == entry.texture.height()) {
      entry.texture.update(image);
    } else {
      entry.texture = {renderer_, image, usage};
    }
    entry.stamp = stamp;
    return entry.texture;
  }

 private:
  struct PaintedTexture {
    std::string stamp;
    platform::Texture texture;
  };

  SDL_Renderer* renderer_;
  std::map<std::string, PaintedTexture> entries_;
};

}  // namespace delvewick::designer
