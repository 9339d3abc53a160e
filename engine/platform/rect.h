#pragma once

#include <algorithm>

namespace delvewick::platform {

struct Point {
  float x = 0;
  float y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
  bool operator==(const Point&) const = default;
};

/// A place on the screen. Layout is done by cutting: each `cut_` takes a strip off this rectangle,
/// and a gap after it, and returns the strip.
struct Rect {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  static constexpr Rect around(Point middle, float width, float height) {
    return {middle.x - width / 2, middle.y - height / 2, width, height};
  }

  constexpr float right() const { return x + width; }
  constexpr float bottom() const { return y + height; }
  constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
  constexpr bool contains(Point point) const {
    return point.x >= x && point.y >= y && point.x < right() && point.y < bottom();
  }

  constexpr Rect inset(float across, float down) const {
    return {x + across, y + down, width - 2 * across, height - 2 * down};
  }
  constexpr Rect inset(float margin) const { return inset(margin, margin); }
  constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, width, height}; }
  /// A centred rectangle of at most that size.
  constexpr Rect centred(float most_width, float most_height) const {
    return around(centre(), std::min(width, most_width), std::min(height, most_height));
  }

  constexpr Rect cut_top(float size, float gap = 0) {
    const Rect strip{x, y, width, size};
    y += size + gap;
    height -= size + gap;
    return strip;
  }
  constexpr Rect cut_bottom(float size, float gap = 0) {
    height -= size + gap;
    return {x, bottom() + gap, width, size};
  }
  constexpr Rect cut_left(float size, float gap = 0) {
    const Rect strip{x, y, size, height};
    x += size + gap;
    width -= size + gap;
    return strip;
  }
  constexpr Rect cut_right(float size, float gap = 0) {
    width -= size + gap;
    return {right() + gap, y, size, height};
  }

  /// One of `count` equal columns.
  constexpr Rect column(int index, int count, float gap = 0) const {
    const float pitch = (width + gap) / static_cast<float>(count);
    return {x + pitch * static_cast<float>(index), y, pitch - gap, height};
  }
  constexpr Rect row(int index, int count, float gap = 0) const {
    const float pitch = (height + gap) / static_cast<float>(count);
    return {x, y + pitch * static_cast<float>(index), width, pitch - gap};
  }

  bool operator==(const Rect&) const = default;
};

}  // namespace delvewick::platform
