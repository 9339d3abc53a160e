#include "engine/platform/texture.h"

#include <SDL.h>

#include <algorithm>

namespace delvewick::platform {

void Texture::Destroy::operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }

Texture::Texture(SDL_Renderer* renderer, const Image& image, TextureUsage use)
    : handle_{SDL_CreateTexture(
          renderer, SDL_PIXELFORMAT_ARGB8888,
          use == TextureUsage::still ? SDL_TEXTUREACCESS_STATIC : SDL_TEXTUREACCESS_STREAMING, image.width,
          image.height)},
      width_{image.width},
      height_{image.height} {
  SDL_SetTextureBlendMode(handle(), use == TextureUsage::still ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
  update(image);
}

void Texture::update(const Image& image) {
  SDL_UpdateTexture(handle_.get(), nullptr, image.pixels.data(),
                    image.width * static_cast<int>(sizeof(Pixel)));
}

Image halved(const Image& image) {
  Image half{std::max(image.width / 2, 1), std::max(image.height / 2, 1)};
  for (int y = 0; y < half.height; ++y) {
    for (int x = 0; x < half.width; ++x) {
      int red = 0;
      int green = 0;
      int blue = 0;
      int alpha = 0;
      for (int corner = 0; corner < 4; ++corner) {
        const Color color = unpack(image.at(std::min(2 * x + corner % 2, image.width - 1),
                                            std::min(2 * y + corner / 2, image.height - 1)));
        red += color.red * color.alpha;
        green += color.green * color.alpha;
        blue += color.blue * color.alpha;
        alpha += color.alpha;
      }
      const auto mean = [&](int sum) { return static_cast<std::uint8_t>(sum / std::max(alpha, 1)); };
      half.at(x, y) = pack({mean(red), mean(green), mean(blue), static_cast<std::uint8_t>(alpha / 4)});
    }
  }
  return half;
}

}  // namespace delvewick::platform
