#include "game/designer/media/picture_fitting.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "engine/core/geometry.h"
#include "game/view/props/trimmed_sprite.h"

namespace delvewick::designer {
namespace {

constexpr int icon_side = 96;
constexpr int portrait_side = 256;
constexpr int screen_width = 1280;
constexpr int screen_height = 720;
constexpr int background_tolerance = 28;

struct PixelShare {
  int source = 0;
  float weight = 0;
};

/// The source pixels that each of `count` new ones covers. Only a tiny picture is enlarged with hard edges.
std::vector<std::vector<PixelShare>> pixel_shares(int first, int length, int count, bool is_pixel_art) {
  const float step = static_cast<float>(length) / static_cast<float>(count);
  const float reach = (is_pixel_art ? step : std::max(step, 1.0F)) / 2;
  std::vector<std::vector<PixelShare>> shares(count);
  for (int index = 0; index < count; ++index) {
    const float middle = (static_cast<float>(index) + 0.5F) * step;
    const float from = std::max(middle - reach, 0.0F);
    const float to = std::min(middle + reach, static_cast<float>(length));
    for (int source = static_cast<int>(from); static_cast<float>(source) < to; ++source) {
      const auto left = static_cast<float>(source);
      shares[index].push_back(
          {first + source, (std::min(to, left + 1) - std::max(from, left)) / (to - from)});
    }
  }
  return shares;
}

// Colours are weighted by opacity, so that edges gain no fringe.
Pixel blended_pixel(const Image& picture, const std::vector<PixelShare>& columns,
                    const std::vector<PixelShare>& rows) {
  float red = 0;
  float green = 0;
  float blue = 0;
  float alpha = 0;
  for (const PixelShare& row : rows) {
    const Pixel* const line = &picture.pixels[static_cast<std::size_t>(row.source) * picture.width];
    for (const PixelShare& column : columns) {
      const Pixel pixel = line[column.source];
      const float weight = row.weight * column.weight * static_cast<float>(pixel >> 24);
      red += weight * static_cast<float>(pixel >> 16 & 0xffU);
      green += weight * static_cast<float>(pixel >> 8 & 0xffU);
      blue += weight * static_cast<float>(pixel & 0xffU);
      alpha += weight;
    }
  }
  if (alpha < 0.5F) return 0;
  const auto byte = [](float value) { return static_cast<std::uint8_t>(std::min(std::lround(value), 255L)); };
  return pack({byte(red / alpha), byte(green / alpha), byte(blue / alpha), byte(alpha)});
}

Image resampled(const Image& picture, Area part, int width, int height) {
  const bool is_pixel_art = std::max(picture.width, picture.height) <= 128;
  const auto columns = pixel_shares(part.x, part.width, width, is_pixel_art);
  const auto rows = pixel_shares(part.y, part.height, height, is_pixel_art);
  Image scaled{width, height};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) scaled.at(x, y) = blended_pixel(picture, columns[x], rows[y]);
  }
  return scaled;
}

Image part_scaled_to_fit(const Image& picture, Area part, int width, int height) {
  const double scale =
      std::min(static_cast<double>(width) / part.width, static_cast<double>(height) / part.height);
  const auto side = [&](int length) { return std::max(1, static_cast<int>(std::lround(length * scale))); };
  return resampled(picture, part, side(part.width), side(part.height));
}

/// Fills the size, cutting off what does not fit, over a dark ground. A face is usually near the top.
Image scaled_to_cover(const Image& picture, int width, int height) {
  const int across = std::clamp(picture.height * width / height, 1, picture.width);
  const int down = std::clamp(picture.width * height / width, 1, picture.height);
  Image covered = resampled(
      picture, {(picture.width - across) / 2, (picture.height - down) / 4, across, down}, width, height);
  constexpr Color ground = rgb(0x1b1820);
  for (Pixel& pixel : covered.pixels) {
    const Color color = unpack(pixel);
    const auto over = [&](int top, int below) {
      return static_cast<std::uint8_t>((top * color.alpha + below * (255 - color.alpha)) / 255);
    };
    pixel =
        pack({over(color.red, ground.red), over(color.green, ground.green), over(color.blue, ground.blue)});
  }
  return covered;
}

bool is_like_background(Pixel pixel, Pixel background) {
  const Color one = unpack(pixel);
  const Color other = unpack(background);
  return std::abs(one.red - other.red) <= background_tolerance &&
         std::abs(one.green - other.green) <= background_tolerance &&
         std::abs(one.blue - other.blue) <= background_tolerance;
}

std::vector<Cell> border_of_picture(const Image& picture) {
  std::vector<Cell> border;
  for (int x = 0; x < picture.width; ++x)
    border.insert(border.end(), {Cell{x, 0}, Cell{x, picture.height - 1}});
  for (int y = 0; y < picture.height; ++y)
    border.insert(border.end(), {Cell{0, y}, Cell{picture.width - 1, y}});
  return border;
}

/// Clears only what can be reached from the border, so the whites of the eyes stay.
Image without_background(Image picture) {
  const Pixel background = picture.at(0, 0);
  std::vector<Cell> open;
  const auto reach = [&](int x, int y) {
    if (x < 0 || y < 0 || x >= picture.width || y >= picture.height) return;
    Pixel& pixel = picture.at(x, y);
    if (pixel == 0 || !is_like_background(pixel, background)) return;
    pixel = 0;
    open.push_back({x, y});
  };
  for (const Cell cell : border_of_picture(picture)) reach(cell.x, cell.y);
  while (!open.empty()) {
    const Cell cell = open.back();
    open.pop_back();
    reach(cell.x - 1, cell.y);
    reach(cell.x + 1, cell.y);
    reach(cell.x, cell.y - 1);
    reach(cell.x, cell.y + 1);
  }
  return picture;
}

Result<Area> visible_part(const Image& picture) {
  Cell least{picture.width, picture.height};
  Cell most{-1, -1};
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      if (picture.at(x, y) >> 24 < 16) continue;
      least = {std::min(least.x, x), std::min(least.y, y)};
      most = {std::max(most.x, x), y};
    }
  }
  if (most.x < 0) return failure("Nothing of it would be seen: it is all background.");
  return Area{least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

}  // namespace

Image scaled_to_fit(const Image& picture, int width, int height) {
  return part_scaled_to_fit(picture, {0, 0, picture.width, picture.height}, width, height);
}

bool has_transparency(const Image& picture) {
  return std::ranges::any_of(picture.pixels, [](Pixel pixel) { return pixel >> 24 < 128; });
}

bool has_plain_background(const Image& picture) {
  if (has_transparency(picture)) return false;
  const std::vector<Cell> border = border_of_picture(picture);
  const auto plain = std::ranges::count_if(
      border, [&](Cell cell) { return is_like_background(picture.at(cell.x, cell.y), picture.at(0, 0)); });
  return plain * 10 >= std::ssize(border) * 7;
}

Result<Image> fitted_picture(const Image& picture, const PictureFit& fit) {
  const bool is_cut_out = fit.shape == PictureShape::figure || fit.shape == PictureShape::icon;
  const Image subject = is_cut_out && fit.cuts_background && has_plain_background(picture)
                            ? without_background(picture)
                            : picture;
  return visible_part(subject).map([&](Area part) {
    if (fit.shape == PictureShape::screen) return scaled_to_cover(subject, screen_width, screen_height);
    if (fit.shape == PictureShape::portrait) return scaled_to_cover(subject, portrait_side, portrait_side);
    if (fit.shape == PictureShape::icon) return part_scaled_to_fit(subject, part, icon_side, icon_side);
    constexpr auto wall = static_cast<int>(view::sprite_pixels_per_cell);
    return part_scaled_to_fit(subject, part, wall * 5 / 4, wall * fit.height_percent / 100);
  });
}

}  // namespace delvewick::designer
