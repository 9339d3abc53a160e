#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/platform/fonts.h"
#include "engine/platform/picture_cache.h"
#include "engine/platform/rect.h"
#include "engine/platform/window.h"

namespace delvewick::platform {

inline constexpr Color untinted{255, 255, 255, 255};

/// A line of text, and where it was put.
struct Caption {
  std::string text;
  Rect area;
};

/// Draws in a window in layout units: whatever the window's size, it is at least 1280 by 720 units,
/// and shapes and letters are made at its true resolution.
class Canvas {
 public:
  static constexpr Point least_size{1280, 720};

  Canvas(Window& window, Fonts& fonts) : window_{&window}, fonts_{&fonts} {}

  /// A dry canvas paints nothing, so that a screen can be laid out cheaply.
  enum class DrawMode : std::uint8_t { paint, dry };
  void begin(DrawMode mode);
  bool is_dry() const { return mode_ == DrawMode::dry; }

  Rect bounds() const;
  /// Pixels to a layout unit.
  float scale() const;
  Window& window() const { return *window_; }
  Fonts& fonts() const { return *fonts_; }

  void fill(Rect area, Color color);
  /// Dims everything drawn so far, and removes its text from `captions`.
  void dim_background(Color color);
  void shade_down(Rect area, Color top, Color bottom);
  void shade_across(Rect area, Color left, Color right);
  void outline(Rect area, Color color, float thickness = 1);
  /// The corners of a convex shape, in order.
  void polygon(std::span<const Point> corners, Color color);
  void polygon(std::initializer_list<Point> corners, Color color) {
    polygon(std::span{corners.begin(), corners.size()}, color);
  }
  void line(Point from, Point to, Color color, float thickness = 1);
  /// The ellipse that fits `area`, shading from its middle to its rim.
  void ellipse(Rect area, Color middle, Color rim);
  void ring(Rect area, Color color, float thickness);

  /// `part` is the share of the picture to show, from 0 to 1 each way.
  void picture(const Picture& picture, Rect area, Color tint = untinted, Rect part = {0, 0, 1, 1});
  void picture_part(const Texture& texture, Rect part, Rect area, Color tint = untinted);
  /// Shows pixels that change every frame. `store` keeps the texture between frames.
  void stream(const Image& image, Texture& store, Rect area);

  float text_width(const std::string& text, float size, Weight weight);
  /// One line, placed by the middle of its left end. A shadow keeps pale words legible over a picture.
  void text(const std::string& text, Point left, float size, Weight weight, Color color);

  /// All text drawn in this frame, in order, even on a dry canvas. Tests read the screen through it.
  const std::vector<Caption>& captions() const { return captions_; }

  /// Limits painting to `area`, or lifts the limit if there is none.
  void clip(std::optional<Rect> area);

 private:
  int pixel_size(float size) const;

  Window* window_;
  Fonts* fonts_;
  DrawMode mode_ = DrawMode::paint;
  float scale_ = 1;
  std::vector<Caption> captions_;
};

}  // namespace delvewick::platform
