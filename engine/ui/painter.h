#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/platform/canvas.h"
#include "engine/ui/style.h"

namespace delvewick::ui {

/// Draws the parts that every screen is made of, in one style. Text never leaves the rectangle it
/// is given: it shrinks and wraps, and only when too small to read is it cut with an ellipsis.
class Painter {
 public:
  /// `text_scale` is the player's choice of text size, 1 being normal.
  Painter(platform::Canvas& canvas, platform::PictureCache& picture_cache, float text_scale)
      : canvas_{&canvas}, picture_cache_{&picture_cache}, text_scale_{text_scale} {}

  platform::Canvas& canvas() const { return *canvas_; }
  platform::PictureCache& picture_cache() const { return *picture_cache_; }

  float width_of(const std::string& text, const TextStyle& style) const;
  float line_height(const TextStyle& style) const;
  std::vector<std::string> lines_of(std::string_view text, float width, const TextStyle& style) const;

  /// Whether `label` would keep the text on one line.
  bool fits_on_a_line(const std::string& text, float width, const TextStyle& style) const;

  /// One line midway down `area`, or a few small ones if it is too long. Returns the width that it took.
  float label(Rect area, const std::string& text, const TextStyle& style) const;
  /// A name on the left and its value on the right.
  void labelled_value(Rect area, const std::string& name, const std::string& value,
                      const TextStyle& value_style = strong_text) const;
  /// Wrapped lines from the top of `area`. Returns the height that they took.
  float paragraph(Rect area, std::string_view text, const TextStyle& style) const;
  /// A small gold title with a rule after it.
  void heading(Rect area, const std::string& text) const;

  void panel(Rect area, bool lit = false) const;
  /// A dark background for text over the 3D view, fading out over `fringe` at each end.
  void backing(Rect area, float strength, float fringe) const;
  /// The backing of a button or of a row in a list.
  void highlight(Rect area, bool focused) const;
  void meter(Rect area, float share, Color color) const;
  void diamond(Point middle, float radius, Color color) const;
  /// A triangle that points along `towards`, whose length is its size.
  void arrow(Point middle, Point towards, Color color) const;

  float keycap_width(const std::string& key) const;
  /// A key's name at the left of `area`. Returns the width that it took: none for no key.
  float keycap(Rect area, const std::string& key, bool lit = false) const;

  /// A picture by its name in the picture cache, whole and in proportion, in the middle of `area`.
  void picture(Rect area, std::string_view name, Color tint = platform::untinted) const;
  /// A picture cropped to fill `area`.
  void backdrop(Rect area, std::string_view name, Color tint = platform::untinted) const;

 private:
  float exact_label(Rect area, const std::string& text, float size, const TextStyle& style) const;
  float wrapped_label(Rect area, const std::string& text, float size, const TextStyle& style) const;

  platform::Canvas* canvas_;
  platform::PictureCache* picture_cache_;
  float text_scale_;
};

}  // namespace delvewick::ui
