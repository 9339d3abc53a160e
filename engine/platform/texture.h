#pragma once

#include <memory>

#include "engine/core/image.h"

struct SDL_Renderer;
struct SDL_Texture;

namespace delvewick::platform {

/// A picture that a window can draw. It must not outlive that window.
class Texture {
 public:
  enum class TextureUsage { still, changing_and_opaque };

  Texture() = default;
  Texture(SDL_Renderer* renderer, const Image& image, TextureUsage use = TextureUsage::still);

  /// The image must be of the same size.
  void update(const Image& image);

  int width() const { return width_; }
  int height() const { return height_; }
  SDL_Texture* handle() const { return handle_.get(); }

 private:
  struct Destroy {
    void operator()(SDL_Texture* texture) const;
  };

  std::unique_ptr<SDL_Texture, Destroy> handle_;
  int width_ = 0;
  int height_ = 0;
};

/// Half the size each way. Colours are weighted by opacity, so that edges gain no dark fringe.
Image halved(const Image& image);

}  // namespace delvewick::platform
