#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "engine/core/cache_aligned.h"

namespace delvewick {

/// sRGB, with straight (not premultiplied) alpha.
struct Color {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 255;

  constexpr Color with_alpha(std::uint8_t opacity) const { return {red, green, blue, opacity}; }
  bool operator==(const Color&) const = default;
};

/// 0xAARRGGBB.
using Pixel = std::uint32_t;

constexpr Pixel pack(Color color) {
  return Pixel{color.alpha} << 24 | Pixel{color.red} << 16 | Pixel{color.green} << 8 | Pixel{color.blue};
}

constexpr Color unpack(Pixel pixel) {
  return {static_cast<std::uint8_t>(pixel >> 16), static_cast<std::uint8_t>(pixel >> 8),
          static_cast<std::uint8_t>(pixel), static_cast<std::uint8_t>(pixel >> 24)};
}

/// An opaque colour from 0xRRGGBB.
constexpr Color rgb(std::uint32_t digits) { return unpack(digits | 0xff000000); }

/// Pixels in rows, top first.
struct Image {
  int width = 0;
  int height = 0;
  /// Aligned, so that the raycaster can write whole cache lines.
  std::vector<Pixel, CacheAligned<Pixel>> pixels;

  Image() = default;
  Image(int columns, int rows, Pixel fill = 0)
      : width{columns}, height{rows}, pixels(static_cast<std::size_t>(columns) * rows, fill) {}

  Pixel& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
  Pixel at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
  bool operator==(const Image&) const = default;
};

}  // namespace delvewick
