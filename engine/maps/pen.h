#pragma once

#include <initializer_list>
#include <string_view>

#include <span>
#include "engine/core/image.h"
#include "engine/looks/map_shape.h"

namespace delvewick::picture {

using PenPoint = ShapePoint;

/// Draws anti-aliased shapes on an image, with its own origin and scale.
class Pen {
 public:
  Pen(Image& image, PenPoint origin, float pixels_per_unit)
      : image_{&image}, origin_{origin}, scale_{pixels_per_unit} {}

  /// A pen whose origin is at `point`, turned so that its north is that many quarters clockwise.
  Pen at(PenPoint point, int quarters = 0) const;

  void line(std::span<const PenPoint> points, float width, Color color) const;
  void line(std::initializer_list<PenPoint> points, float width, Color color) const {
    line(std::span{points}, width, color);
  }
  /// The corners of a convex shape, clockwise.
  void fill(std::span<const PenPoint> corners, Color color) const;
  void fill(std::initializer_list<PenPoint> corners, Color color) const { fill(std::span{corners}, color); }
  void box(PenPoint half_size, Color color) const;
  void disc(PenPoint centre, float radius, Color color) const;
  void ring(PenPoint centre, float radius, float width, Color color) const;

  /// In a simple stroke font, with small capitals for lower case and a box for what it lacks. `left` is level
  /// with the middle of the capitals.
  void text(PenPoint left, std::string_view words, float height, Color color) const;
  void centred_text(PenPoint centre, std::string_view words, float height, Color color) const;

 private:
  PenPoint pixel_of(PenPoint point) const;
  void stroke(PenPoint from, PenPoint to, float width, Color color) const;
  /// Paints where `distance`, from a pixel to the shape, is negative.
  template <class Distance>
  void paint(PenPoint low, PenPoint high, Color color, const Distance& distance) const;

  Image* image_;
  PenPoint origin_;
  float scale_;
  int quarters_ = 0;
};

}  // namespace delvewick::picture
