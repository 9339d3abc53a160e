#include "engine/platform/canvas.h"

#include <SDL.h>

#include <array>
#include <cmath>
#include <numbers>
#include <vector>

namespace delvewick::platform {
namespace {

constexpr int ellipse_corners = 40;

// Rounds the edges instead of the size, so that adjacent rectangles leave no seam.
SDL_Rect snapped(Rect area, float scale) {
  const auto pixel = [scale](float units) { return static_cast<int>(std::lround(units * scale)); };
  return {pixel(area.x), pixel(area.y), pixel(area.right()) - pixel(area.x),
          pixel(area.bottom()) - pixel(area.y)};
}

SDL_Vertex vertex(Point pixel, Color color) {
  return {{pixel.x, pixel.y}, {color.red, color.green, color.blue, color.alpha}, {}};
}

void draw_fan(SDL_Renderer* renderer, SDL_Vertex middle, std::span<const SDL_Vertex> rim) {
  std::vector<SDL_Vertex> triangles;
  for (std::size_t corner = 0; corner + 1 < rim.size(); ++corner) {
    triangles.insert(triangles.end(), {middle, rim[corner], rim[corner + 1]});
  }
  SDL_RenderGeometry(renderer, nullptr, triangles.data(), static_cast<int>(triangles.size()), nullptr, 0);
}

// The colours go clockwise from the top left.
void draw_shaded(SDL_Renderer* renderer, SDL_Rect box, const std::array<Color, 4>& colors) {
  const auto at = [](int x, int y) { return Point{static_cast<float>(x), static_cast<float>(y)}; };
  const std::array corners{vertex(at(box.x, box.y), colors[0]), vertex(at(box.x + box.w, box.y), colors[1]),
                           vertex(at(box.x + box.w, box.y + box.h), colors[2]),
                           vertex(at(box.x, box.y + box.h), colors[3])};
  constexpr std::array order{0, 1, 2, 0, 2, 3};
  SDL_RenderGeometry(renderer, nullptr, corners.data(), corners.size(), order.data(), order.size());
}

Point on_ellipse(Rect area, int corner) {
  const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(corner) / ellipse_corners;
  return area.centre() + Point{std::cos(angle) * area.width / 2, std::sin(angle) * area.height / 2};
}

void draw_tinted(SDL_Renderer* renderer, const Texture& texture, const SDL_Rect* part, SDL_Rect box,
                 Color tint) {
  SDL_SetTextureColorMod(texture.handle(), tint.red, tint.green, tint.blue);
  SDL_SetTextureAlphaMod(texture.handle(), tint.alpha);
  SDL_RenderCopy(renderer, texture.handle(), part, &box);
}

}  // namespace

void Canvas::begin(DrawMode mode) {
  mode_ = mode;
  captions_.clear();
  const PixelSize size = window_->size();
  scale_ =
      std::min(static_cast<float>(size.width) / least_size.x, static_cast<float>(size.height) / least_size.y);
  fonts_->evict_unused();
  if (is_dry()) return;
  SDL_SetRenderDrawColor(window_->renderer(), 0, 0, 0, 255);
  SDL_RenderClear(window_->renderer());
}

float Canvas::scale() const { return scale_; }

Rect Canvas::bounds() const {
  const PixelSize size = window_->size();
  return {0, 0, static_cast<float>(size.width) / scale_, static_cast<float>(size.height) / scale_};
}

void Canvas::fill(Rect area, Color color) {
  const SDL_Rect box = snapped(area, scale_);
  if (is_dry() || box.w <= 0 || box.h <= 0) return;
  SDL_SetRenderDrawColor(window_->renderer(), color.red, color.green, color.blue, color.alpha);
  SDL_RenderFillRect(window_->renderer(), &box);
}

void Canvas::dim_background(Color color) {
  fill(bounds(), color);
  captions_.clear();
}

void Canvas::shade_down(Rect area, Color top, Color bottom) {
  if (!is_dry()) draw_shaded(window_->renderer(), snapped(area, scale_), {top, top, bottom, bottom});
}

void Canvas::shade_across(Rect area, Color left, Color right) {
  if (!is_dry()) draw_shaded(window_->renderer(), snapped(area, scale_), {left, right, right, left});
}

void Canvas::outline(Rect area, Color color, float thickness) {
  const float whole_pixels = std::max(1.0F, std::round(thickness * scale_)) / scale_;
  fill(area.cut_top(whole_pixels), color);
  fill(area.cut_bottom(whole_pixels), color);
  fill(area.cut_left(whole_pixels), color);
  fill(area.cut_right(whole_pixels), color);
}

void Canvas::polygon(std::span<const Point> corners, Color color) {
  if (is_dry()) return;
  std::vector<SDL_Vertex> rim;
  rim.reserve(corners.size());
  for (const Point corner : corners) rim.push_back(vertex(corner * scale_, color));
  draw_fan(window_->renderer(), rim.front(), std::span{rim}.subspan(1));
}

void Canvas::line(Point from, Point to, Color color, float thickness) {
  const Point along = to - from;
  const float length = std::hypot(along.x, along.y);
  if (length == 0) return;
  const Point side = Point{-along.y, along.x} * (std::max(thickness, 1 / scale_) / 2 / length);
  polygon({from + side, to + side, to - side, from - side}, color);
}

void Canvas::ellipse(Rect area, Color middle, Color rim) {
  if (is_dry()) return;
  std::array<SDL_Vertex, ellipse_corners + 1> corners{};
  for (int corner = 0; corner <= ellipse_corners; ++corner) {
    corners[corner] = vertex(on_ellipse(area, corner) * scale_, rim);
  }
  draw_fan(window_->renderer(), vertex(area.centre() * scale_, middle), corners);
}

void Canvas::ring(Rect area, Color color, float thickness) {
  const Rect inner = area.inset(thickness);
  for (int corner = 0; corner < ellipse_corners; ++corner) {
    polygon({on_ellipse(area, corner), on_ellipse(area, corner + 1), on_ellipse(inner, corner + 1),
             on_ellipse(inner, corner)},
            color);
  }
}

void Canvas::picture(const Picture& picture, Rect area, Color tint, Rect part) {
  if (is_dry() || picture.empty()) return;
  picture_part(picture.for_width(area.width * scale_ / part.width), part, area, tint);
}

void Canvas::picture_part(const Texture& texture, Rect part, Rect area, Color tint) {
  if (is_dry()) return;
  const auto width = static_cast<float>(texture.width());
  const auto height = static_cast<float>(texture.height());
  const SDL_Rect source =
      snapped({part.x * width, part.y * height, part.width * width, part.height * height}, 1);
  draw_tinted(window_->renderer(), texture, &source, snapped(area, scale_), tint);
}

void Canvas::stream(const Image& image, Texture& store, Rect area) {
  if (is_dry()) return;
  if (store.width() == image.width && store.height() == image.height) {
    store.update(image);
  } else {
    store = Texture{window_->renderer(), image, Texture::TextureUsage::changing_and_opaque};
  }
  draw_tinted(window_->renderer(), store, nullptr, snapped(area, scale_), untinted);
}

int Canvas::pixel_size(float size) const { return std::max(4, static_cast<int>(std::lround(size * scale_))); }

float Canvas::text_width(const std::string& text, float size, Weight weight) {
  return static_cast<float>(fonts_->width_of(text, pixel_size(size), weight)) / scale_;
}

void Canvas::text(const std::string& text, Point left, float size, Weight weight, Color color) {
  captions_.push_back({text, {left.x, left.y - size / 2, text_width(text, size, weight), size}});
  if (is_dry()) return;
  const Texture& texture = fonts_->line_texture(text, pixel_size(size), weight);
  if (!texture.handle()) return;
  const auto stamp = [&](Point at, Color tint) {
    const SDL_Rect corner = snapped({at.x, at.y, 0, 0}, scale_);
    draw_tinted(window_->renderer(), texture, nullptr,
                {corner.x, corner.y - texture.height() / 2, texture.width(), texture.height()}, tint);
  };
  const float drop = std::max(1 / scale_, size / 20);
  if (color.red + color.green > 128) stamp(left + Point{drop, drop}, {0, 0, 0, color.alpha});
  stamp(left, color);
}

void Canvas::clip(std::optional<Rect> area) {
  if (is_dry()) return;
  const SDL_Rect box = snapped(area.value_or(Rect{}), scale_);
  SDL_RenderSetClipRect(window_->renderer(), area ? &box : nullptr);
}

}  // namespace delvewick::platform
