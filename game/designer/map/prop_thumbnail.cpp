#include "game/designer/map/prop_thumbnail.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/looks/prop_form.h"
#include "game/view/materials/picture_file.h"
#include "game/view/props/trimmed_sprite.h"

namespace delvewick::designer {
namespace {

/// A picture, or a plain block if it has none. It is measured in cells, with y upwards.
struct ThumbnailPart {
  const Image* picture = nullptr;
  Area painted;
  LinearColor tint = grey(1);
  float left = 0;
  float bottom = 0;
  float width = 0;
  float height = 0;

  Color color_at(float x, float y) const {
    const float across = (x - left) / width;
    const float down = 1 - (y - bottom) / height;
    const bool is_inside = across >= 0 && across < 1 && down >= 0 && down < 1;
    if (!is_inside) return Color{}.with_alpha(0);
    if (picture == nullptr) return rgb(0x8c8478);
    return unpack(picture->at(painted.x + static_cast<int>(across * static_cast<float>(painted.width - 1)),
                              painted.y + static_cast<int>(down * static_cast<float>(painted.height - 1))));
  }
};

std::vector<ThumbnailPart> thumbnail_parts(PropForm form, const SearchPath& files,
                                           std::map<std::string, Image>& pictures) {
  std::vector<ThumbnailPart> parts;
  parts.reserve(form.boxes.size() + form.pieces.size());
  for (const FormBox& box : form.boxes)
    parts.push_back({.left = box.at.right - box.size.right / 2,
                     .bottom = box.at.up,
                     .width = box.size.right,
                     .height = box.height});
  std::ranges::stable_sort(form.pieces, {}, [](const FormPiece& piece) { return piece.at.out; });
  for (const FormPiece& piece : form.pieces) {
    const std::string& file = piece.pictures.front().file;
    if (!pictures.contains(file)) pictures[file] = view::load_picture(files.find(file)).value_or(Image{});
    const Image& picture = pictures[file];
    if (picture.width == 0) continue;
    const Area painted = view::painted_area(picture);
    const float width = piece.height * piece.stretch * static_cast<float>(painted.width) /
                        static_cast<float>(std::max(painted.height, 1));
    LinearColor tint{};
    std::ranges::transform(piece.tint, piece.glow, tint.begin(), std::plus{});
    parts.push_back({&picture, painted, tint, piece.at.right - width / 2, piece.at.up, width, piece.height});
  }
  if (!parts.empty()) return parts;
  for (const FormShaft& shaft : form.shafts)
    parts.push_back(
        {.tint = shaft.color, .left = shaft.at.right - shaft.radius / 2, .width = shaft.radius, .height = 1});
  return parts;
}

std::array<float, 3> thumbnail_color(const std::vector<ThumbnailPart>& parts, float x, float y) {
  std::array<float, 3> sum{46, 42, 54};
  for (const ThumbnailPart& part : parts) {
    const Color color = part.color_at(x, y);
    const std::array levels{color.red, color.green, color.blue};
    for (std::size_t channel = 0; channel < sum.size(); ++channel) {
      const float tinted =
          std::min(static_cast<float>(levels[channel]) * std::sqrt(part.tint[channel]), 255.0F);
      sum[channel] += (tinted - sum[channel]) * static_cast<float>(color.alpha) / 255;
    }
  }
  return sum;
}

}  // namespace

Image prop_thumbnail(const SearchPath& files, const Looks& looks, const std::string& type, int side) {
  const Depiction& shown = looks.of(Prop{.type = type}).usual;
  const PropForm plain{.pieces = {{.pictures = {{fmt::format("art/props/{}.png", shown.picture_or(type))}}}}};
  std::map<std::string, Image> pictures;
  const std::vector<ThumbnailPart> parts =
      thumbnail_parts(shown.form != nullptr ? *shown.form : plain, files, pictures);
  float reach = 0;
  float top = 0;
  float bottom = parts.empty() ? 0 : parts.front().bottom;
  for (const ThumbnailPart& part : parts) {
    reach = std::max({reach, -part.left, part.left + part.width});
    top = std::max(top, part.bottom + part.height);
    bottom = std::min(bottom, part.bottom);
  }
  // Each pixel is the mean of several samples, since the pictures are ten times as large.
  constexpr int samples = 3;
  const float step = 1.06F * std::max(2 * reach, top - bottom) / static_cast<float>(side * samples);
  Image image{side, side};
  for (const Cell pixel : Area{0, 0, side, side}) {
    std::array<float, 3> sum{};
    for (const Cell sample :
         Area{(pixel.x - side / 2) * samples, (pixel.y - side / 2) * samples, samples, samples}) {
      const auto color = thumbnail_color(parts, step * static_cast<float>(sample.x),
                                         (top + bottom) / 2 - step * static_cast<float>(sample.y));
      std::ranges::transform(sum, color, sum.begin(), std::plus{});
    }
    const auto mean = [](float total) { return static_cast<std::uint8_t>(total / (samples * samples)); };
    image.at(pixel.x, pixel.y) = pack({mean(sum[0]), mean(sum[1]), mean(sum[2])});
  }
  return image;
}

}  // namespace delvewick::designer
