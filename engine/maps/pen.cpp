#include "engine/maps/pen.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "engine/core/utf8.h"

namespace delvewick::picture {
namespace {

// Each glyph is a list of strokes separated by spaces. A stroke is a run of "xy" points on a grid 4 wide and
// 6 high.
constexpr std::string_view lettered = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-,.$_'!?:/+()";
constexpr std::array<std::string_view, lettered.size()> glyphs{"062046 1434",
                                                               "0600304142330333444536 0636",
                                                               "4130100105163645",
                                                               "00304145360600",
                                                               "40000646 0333",
                                                               "400006 0333",
                                                               "41301001051636454323",
                                                               "0006 4046 0343",
                                                               "1030 2026 1636",
                                                               "4045361605",
                                                               "0006 4004 1346",
                                                               "000646",
                                                               "0600234046",
                                                               "06004640",
                                                               "103041453616050110",
                                                               "06003041423303",
                                                               "103041453616050110 2446",
                                                               "06003041423303 2346",
                                                               "413010010213334445361605",
                                                               "0040 2026",
                                                               "000516364540",
                                                               "002640",
                                                               "0016223640",
                                                               "0046 4006",
                                                               "002340 2326",
                                                               "00400646",
                                                               "103041453616050110",
                                                               "112026 1636",
                                                               "01103041420646",
                                                               "01103041423323 334445361605",
                                                               "36300444",
                                                               "400003324345361605",
                                                               "30100105163645443303",
                                                               "004016",
                                                               "13020110304142331304051636454433",
                                                               "163645413010010213 1343",
                                                               "1333",
                                                               "2517",
                                                               "2626",
                                                               "413010010213334445361605 2026",
                                                               "0747",
                                                               "2022",
                                                               "2024 2626",
                                                               "01103041422324 2626",
                                                               "2222 2525",
                                                               "0640",
                                                               "0343 2125",
                                                               "30212536",
                                                               "10212516"};
// Drawn for a character that the font lacks, so that it does not silently vanish.
constexpr std::string_view missing_glyph = "0040460600";
constexpr float small_capital = 0.72F;
constexpr float glyph_height = 6;
constexpr float glyph_advance = 5.8F;

std::uint8_t mixed(std::uint8_t under, std::uint8_t over, float cover) {
  return static_cast<std::uint8_t>(
      std::lround(static_cast<float>(under) + static_cast<float>(over - under) * cover));
}

float length_of(float x, float y) { return std::sqrt(x * x + y * y); }

}  // namespace

Pen Pen::at(PenPoint point, int quarters) const {
  Pen moved{*image_, pixel_of(point), scale_};
  moved.quarters_ = quarters_ + quarters;
  return moved;
}

PenPoint Pen::pixel_of(PenPoint point) const {
  for (int turn = 0; turn < quarters_; ++turn) point = {-point.y, point.x};
  return {origin_.x + point.x * scale_, origin_.y + point.y * scale_};
}

template <class Distance>
void Pen::paint(PenPoint low, PenPoint high, Color color, const Distance& distance) const {
  const int right = std::min(image_->width - 1, static_cast<int>(high.x) + 1);
  const int bottom = std::min(image_->height - 1, static_cast<int>(high.y) + 1);
  for (int y = std::max(0, static_cast<int>(low.y) - 1); y <= bottom; ++y) {
    for (int x = std::max(0, static_cast<int>(low.x) - 1); x <= right; ++x) {
      const PenPoint middle{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
      const float cover = std::min(0.5F - distance(middle), 1.0F) * static_cast<float>(color.alpha) / 255;
      if (cover <= 0) continue;
      const Color under = unpack(image_->at(x, y));
      image_->at(x, y) = pack({mixed(under.red, color.red, cover), mixed(under.green, color.green, cover),
                               mixed(under.blue, color.blue, cover)});
    }
  }
}

void Pen::stroke(PenPoint from, PenPoint to, float width, Color color) const {
  const PenPoint a = pixel_of(from);
  const PenPoint b = pixel_of(to);
  const PenPoint along{b.x - a.x, b.y - a.y};
  const float squared = std::max(along.x * along.x + along.y * along.y, 1e-6F);
  const float radius = width * scale_ / 2;
  paint({std::min(a.x, b.x) - radius, std::min(a.y, b.y) - radius},
        {std::max(a.x, b.x) + radius, std::max(a.y, b.y) + radius}, color, [&](PenPoint p) {
          const float part =
              std::clamp(((p.x - a.x) * along.x + (p.y - a.y) * along.y) / squared, 0.0F, 1.0F);
          return length_of(p.x - a.x - along.x * part, p.y - a.y - along.y * part) - radius;
        });
}

void Pen::line(std::span<const PenPoint> points, float width, Color color) const {
  for (std::size_t index = 1; index < points.size(); ++index)
    stroke(points[index - 1], points[index], width, color);
}

void Pen::fill(std::span<const PenPoint> corners, Color color) const {
  std::vector<PenPoint> pixels;
  for (const PenPoint corner : corners) pixels.push_back(pixel_of(corner));
  const auto [left, right] = std::ranges::minmax(pixels, {}, &PenPoint::x);
  const auto [top, bottom] = std::ranges::minmax(pixels, {}, &PenPoint::y);
  paint({left.x, top.y}, {right.x, bottom.y}, color, [&](PenPoint p) {
    float outside = -1;
    PenPoint a = pixels.back();
    for (const PenPoint b : pixels) {
      outside = std::max(
          outside, ((p.x - a.x) * (b.y - a.y) - (p.y - a.y) * (b.x - a.x)) / length_of(b.x - a.x, b.y - a.y));
      a = b;
    }
    return outside;
  });
}

void Pen::box(PenPoint half_size, Color color) const {
  const auto [x, y] = half_size;
  fill({{-x, -y}, {x, -y}, {x, y}, {-x, y}}, color);
}

void Pen::disc(PenPoint centre, float radius, Color color) const {
  stroke(centre, centre, 2 * radius, color);
}

void Pen::ring(PenPoint centre, float radius, float width, Color color) const {
  const PenPoint middle = pixel_of(centre);
  const float reach = (radius + width) * scale_;
  paint({middle.x - reach, middle.y - reach}, {middle.x + reach, middle.y + reach}, color, [&](PenPoint p) {
    return std::abs(length_of(p.x - middle.x, p.y - middle.y) - radius * scale_) - width * scale_ / 2;
  });
}

void Pen::text(PenPoint left, std::string_view words, float height, Color color) const {
  const float unit = height / glyph_height;
  for (const std::string_view character : characters(words)) {
    const char letter = character.front();
    const bool is_small = letter >= 'a' && letter <= 'z';
    const auto index = lettered.find(is_small ? static_cast<char>(letter - 'a' + 'A') : letter);
    std::string_view glyph = index == std::string_view::npos ? missing_glyph : glyphs[index];
    if (letter == ' ') glyph = "";
    const float tall = is_small ? small_capital * unit : unit;
    const auto point_at = [&](std::size_t place) {
      return PenPoint{left.x + static_cast<float>(glyph[place] - '0') * unit,
                      left.y + height / 2 + static_cast<float>(glyph[place + 1] - '6') * tall};
    };
    for (std::size_t place = 0; place + 3 < glyph.size(); place += glyph[place + 2] == ' ' ? 3 : 2) {
      if (glyph[place + 2] != ' ') stroke(point_at(place), point_at(place + 2), unit * 0.85F, color);
    }
    left.x += glyph_advance * unit;
  }
}

void Pen::centred_text(PenPoint centre, std::string_view words, float height, Color color) const {
  const float width = (static_cast<float>(words.size() - 1) * glyph_advance + 4) * height / glyph_height;
  text({centre.x - width / 2, centre.y}, words, height, color);
}

}  // namespace delvewick::picture
