#include "engine/raycaster/texture.h"

#include <algorithm>
#include <cmath>

namespace delvewick::raycaster {
namespace {

Pixel premultiplied(Pixel pixel) {
  const Color color = unpack(pixel);
  if (color.alpha == 255) return pixel;
  if (color.alpha == 0) return 0;
  const auto scaled = [&](int channel) {
    return static_cast<std::uint8_t>((channel * color.alpha + 127) / 255);
  };
  return pack({scaled(color.red), scaled(color.green), scaled(color.blue), color.alpha});
}

// Averages two channels at a time, with space between them for the carries.
Pixel mean_of(Pixel a, Pixel b, Pixel c, Pixel d) {
  constexpr Pixel alternate = 0x00ff00ff;
  const auto pair = [&](int shift) {
    const Pixel sum = (a >> shift & alternate) + (b >> shift & alternate) + (c >> shift & alternate) +
                      (d >> shift & alternate) + 0x00020002;
    return (sum >> 2 & alternate) << shift;
  };
  return pair(0) | pair(8);
}

[[gnu::always_inline]] inline Pixel relief_at(const Image& heights, int x, int y) {
  const Pixel* const texel = &heights.pixels[static_cast<std::size_t>(y) * heights.width + x];
  const auto drop = [&](bool has_before, bool has_after, std::ptrdiff_t step) {
    return static_cast<float>(unpack(texel[has_before ? -step : 0]).red -
                              unpack(texel[has_after ? step : 0]).red);
  };
  // The divisor allows for neighbours being two texels apart, and for heights being stored doubled.
  const float per_level = static_cast<float>(heights.width) / 512 / 4;
  const float right = drop(x > 0, x + 1 < heights.width, 1) * per_level;
  const float down = drop(y > 0, y + 1 < heights.height, heights.width) * per_level;
  const float scale = 127 / std::sqrt(1 + right * right + down * down);
  const auto stored = [&](float slope) {
    return static_cast<std::uint8_t>(level_relief + 0.5F + slope * scale);
  };
  const std::uint8_t glow = unpack(heights.at(x, y)).green;
  return pack({glow, stored(right), glow, stored(down)});
}

// Fills one of a mip's planes, border included, from `texel_at(x, y)`.
template <class Source>
std::vector<Pixel> plane_of(const Mip& mip, Source texel_at) {
  std::vector<Pixel> plane((mip.columns + 2) * mip.stride() + texel_slack);
  // In bands, so that a source stored in rows stays in the cache.
  constexpr int band = 16;
  for (int first = 0; first < mip.rows; first += band) {
    const int end = std::min(first + band, mip.rows);
    for (int x = 0; x < mip.columns; ++x) {
      Pixel* const column = &plane[mip.index(x, 0)];
      for (int y = first; y < end; ++y) column[y] = texel_at(x, y);
    }
  }
  for (int x = 0; x < mip.columns; ++x) {
    plane[mip.index(x, -1)] = plane[mip.index(x, 0)];
    plane[mip.index(x, mip.rows)] = plane[mip.index(x, mip.rows - 1)];
  }
  std::copy_n(&plane[mip.index(0, -1)], mip.stride(), &plane[mip.index(-1, -1)]);
  std::copy_n(&plane[mip.index(mip.columns - 1, -1)], mip.stride(), &plane[mip.index(mip.columns, -1)]);
  return plane;
}

Mip mip_of(const Image& picture) {
  Mip mip{picture.width, picture.height, static_cast<float>(picture.width),
          static_cast<float>(picture.height)};
  mip.colors = plane_of(mip, [&](int x, int y) { return premultiplied(picture.at(x, y)); });
  return mip;
}

Mip halved(const Mip& large) {
  Mip small{(large.columns + 1) / 2, (large.rows + 1) / 2, large.width / 2, large.height / 2};
  const auto shrunk = [&](const std::vector<Pixel>& plane) {
    return plane_of(small, [&](int x, int y) {
      const Pixel* left = &plane[large.index(2 * x, 2 * y)];
      const Pixel* right = left + large.stride();
      return mean_of(left[0], left[1], right[0], right[1]);
    });
  };
  small.colors = shrunk(large.colors);
  if (!large.relief.empty()) small.relief = shrunk(large.relief);
  return small;
}

void find_painted_rows(Mip& mip) {
  for (int x = -1; x <= mip.columns; ++x) {
    const Pixel* column = &mip.colors[mip.index(x, -1)];
    Mip::PaintedRows run{0, mip.stride()};
    while (run.end > 0 && column[run.end - 1] == 0) --run.end;
    while (run.first < mip.stride() && column[run.first] == 0) ++run.first;
    mip.painted.push_back(run);
  }
}

}  // namespace

UprightTexture::UprightTexture(const Image& picture) { build_mips(mip_of(picture)); }

UprightTexture::UprightTexture(const Image& picture, const Image& heights) {
  Mip full = mip_of(picture);
  const bool is_same_size = heights.width == picture.width && heights.height == picture.height;
  full.relief = plane_of(full, [&](int x, int y) {
    if (is_same_size) return relief_at(heights, x, y);
    return relief_at(heights, x * heights.width / picture.width, y * heights.height / picture.height);
  });
  build_mips(std::move(full));
}

void UprightTexture::build_mips(Mip full) {
  mips_.push_back(std::move(full));
  while (mips_.back().rows > 1) mips_.push_back(halved(mips_.back()));
  last_mip_ = static_cast<int>(mips_.size()) - 1;
  for (Mip& mip : mips_) {
    find_painted_rows(mip);
    mip.glows = std::ranges::any_of(mip.relief, [](Pixel relief) { return unpack(relief).blue > 0; });
  }
}

FlatTexture::FlatTexture(const UprightTexture& surface)
    : texels_(std::size_t{band_length} * (bands_of(largest_size) + bands_of(largest_size / 2) + 2)) {
  static_assert(
      start_of(largest_level - 1) + (largest_size / 2 + 2) * column_length <= smaller_mips() + band_length,
      "the smaller mips must fit side by side");
  for (int level = 0; level <= largest_level; ++level) {
    const int size = 1 << level;
    const Mip& mip = surface.mip_within(static_cast<float>(size));
    const auto wrapped = [size](int place, int length) { return (place & (size - 1)) * length / size; };
    for (int top = -1; top < size; top += band_rows) {
      Texel* next = &texels_[band_length + start_of(level) + index(0, top + 1)];
      for (int x = -1; x <= size; ++x) {
        const int column = mip.index(wrapped(x, mip.columns), 0);
        for (int y = top; y <= top + band_rows; ++y) {
          const int source = column + wrapped(y, mip.rows);
          const Pixel relief = mip.relief[source];
          *next++ = {pack(unpack(mip.colors[source]).with_alpha(unpack(relief).blue)), relief};
        }
      }
    }
  }
}

}  // namespace delvewick::raycaster
