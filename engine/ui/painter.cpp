#include "engine/ui/painter.h"

#include <array>
#include <cmath>

#include "engine/ui/line_breaking.h"

namespace delvewick::ui {
namespace {

constexpr float leading = 1.28F;
constexpr float smallest_share = 0.75F;
constexpr float smallest_size = 10;
constexpr float keycap_height = 22;
constexpr TextStyle keycap_text{13, Weight::bold, palette::parchment, Align::centre};

float least_size_of(const TextStyle& style) { return std::max(smallest_size, style.size * smallest_share); }

// The frame's corners keep their size; its sides stretch.
void draw_nine_slices(platform::Canvas& canvas, const platform::Picture& frame, Rect area) {
  const float corner = std::min({18.0F, area.width / 2, area.height / 2});
  const std::array xs{area.x, area.x + corner, area.right() - corner, area.right()};
  const std::array ys{area.y, area.y + corner, area.bottom() - corner, area.bottom()};
  constexpr std::array cuts{0.0F, 0.25F, 0.75F, 1.0F};
  for (std::size_t row = 0; row < 3; ++row) {
    for (std::size_t column = 0; column < 3; ++column) {
      const Rect part{cuts[column], cuts[row], cuts[column + 1] - cuts[column], cuts[row + 1] - cuts[row]};
      // Chosen by the corner's size, so that all nine come from one copy of the picture.
      canvas.picture_part(frame.for_width(4 * corner * canvas.scale()), part,
                          {xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]});
    }
  }
}

}  // namespace

float Painter::width_of(const std::string& text, const TextStyle& style) const {
  return canvas_->text_width(text, style.size * text_scale_, style.weight);
}

float Painter::line_height(const TextStyle& style) const { return style.size * text_scale_ * leading; }

std::vector<std::string> Painter::lines_of(std::string_view text, float width, const TextStyle& style) const {
  return break_lines(text, width, [&](const std::string& line) { return width_of(line, style); });
}

float Painter::exact_label(Rect area, const std::string& text, float size, const TextStyle& style) const {
  const auto measure = [&](const std::string& line) { return canvas_->text_width(line, size, style.weight); };
  const std::string shown = shortened(text, area.width + 0.5F, measure);
  const float width = measure(shown);
  const float indent = (area.width - width) * static_cast<float>(style.align) / 2;
  const Point left{area.x + indent, area.centre().y};
  canvas_->text(shown, left, size, style.weight, style.color);
  return width;
}

bool Painter::fits_on_a_line(const std::string& text, float width, const TextStyle& style) const {
  return canvas_->text_width(text, least_size_of(style), style.weight) <= width + 0.5F;
}

float Painter::label(Rect area, const std::string& text, const TextStyle& style) const {
  if (text.empty() || area.width <= 0) return 0;
  const float least = least_size_of(style);
  if (!fits_on_a_line(text, area.width, style)) return wrapped_label(area, text, least, style);
  float size = std::min(style.size * text_scale_, std::max(style.size, area.height * 0.92F));
  while (size > least && canvas_->text_width(text, size, style.weight) > area.width + 0.5F) {
    size = std::max(size - 1, least);
  }
  return exact_label(area, text, size, style);
}

float Painter::wrapped_label(Rect area, const std::string& text, float size, const TextStyle& style) const {
  const auto measure = [&](const std::string& line) { return canvas_->text_width(line, size, style.weight); };
  std::vector<std::string> lines = break_lines(text, area.width, measure);
  const auto too_tall = [&] {
    return lines.size() > 1 && static_cast<float>(lines.size()) * size > area.height;
  };
  while (too_tall() && size > smallest_size) {
    size = std::max(size - 1, smallest_size);
    lines = break_lines(text, area.width, measure);
  }
  if (too_tall()) lines = {text};
  const int count = static_cast<int>(lines.size());
  area = area.centred(area.width, static_cast<float>(count) * size * 1.1F);
  float widest = 0;
  for (int line = 0; line < count; ++line) {
    widest = std::max(widest, exact_label(area.row(line, count), lines[line], size, style));
  }
  return widest;
}

void Painter::labelled_value(Rect area, const std::string& name, const std::string& value,
                             const TextStyle& value_style) const {
  const TextStyle name_style{value_style.size, value_style.size < 16 ? Weight::bold : Weight::regular,
                             palette::muted};
  Rect rest = area;
  rest.cut_left(std::min(width_of(name, name_style), area.width * 0.45F), 6);
  area.cut_right(label(rest, value, value_style.to_right()), 6);
  label(area, name, name_style);
}

float Painter::paragraph(Rect area, std::string_view text, const TextStyle& style) const {
  if (text.empty()) return 0;
  TextStyle fitted = style;
  std::vector<std::string> lines = lines_of(text, area.width, fitted);
  const auto room = [&] {
    return static_cast<std::size_t>(std::max(1.0F, area.height / line_height(fitted) + 0.1F));
  };
  while (lines.size() > room() && (fitted.size - 0.5F) * text_scale_ >= smallest_size) {
    fitted.size -= 0.5F;
    lines = lines_of(text, area.width, fitted);
  }
  if (lines.size() > room()) {
    lines.resize(room());
    lines.back() += "…";
  }
  const bool leftward =
      lines.size() > 1 && canvas_->fonts().direction_of(text) == platform::TextDirection::right_to_left;
  if (leftward && fitted.align == Align::left) fitted.align = Align::right;
  const float top = area.y;
  for (const std::string& line : lines) {
    exact_label(area.cut_top(line_height(fitted)), line, fitted.size * text_scale_, fitted);
  }
  return area.y - top;
}

void Painter::heading(Rect area, const std::string& text) const {
  area.cut_left(label(area, text, heading_text), 12);
  if (area.width < 12) return;
  diamond({area.x, area.centre().y}, 3, palette::gold);
  canvas_->shade_across({area.x + 6, area.centre().y - 0.6F, area.width - 6, 1.2F}, palette::bronze,
                        palette::bronze.with_alpha(0));
}

void Painter::panel(Rect area, bool lit) const {
  if (lit) {
    for (const float spread : {2.0F, 3.5F, 5.0F, 7.0F})
      canvas_->fill(area.inset(-spread), palette::gold.with_alpha(40));
  }
  const platform::Picture& frame = (*picture_cache_)["ui/frame"];
  if (frame.empty()) {
    canvas_->fill(area, palette::ink.with_alpha(235));
    canvas_->outline(area, palette::bronze);
  } else {
    draw_nine_slices(*canvas_, frame, area.inset(-2));
  }
  if (!lit) return;
  canvas_->fill(area.inset(2), palette::gold.with_alpha(26));
  canvas_->outline(area, palette::gold, 1.5F);
}

void Painter::backing(Rect area, float strength, float fringe) const {
  const Color dark = faded(palette::ink.with_alpha(205), strength);
  canvas_->fill(area, dark);
  canvas_->shade_across({area.x - fringe, area.y, fringe, area.height}, dark.with_alpha(0), dark);
  canvas_->shade_across({area.right(), area.y, fringe, area.height}, dark, dark.with_alpha(0));
}

void Painter::highlight(Rect area, bool focused) const {
  if (!focused) {
    canvas_->fill(area, palette::parchment.with_alpha(10));
    return;
  }
  canvas_->shade_down(area, rgb(0x735820), rgb(0x43330f));
  canvas_->outline(area, palette::gold, 1.2F);
}

void Painter::meter(Rect area, float share, Color color) const {
  canvas_->fill(area.inset(-1), rgb(0));
  canvas_->fill(area, palette::slate);
  if (share <= 0) return;
  area.width = std::max(2.0F, area.width * std::min(share, 1.0F));
  canvas_->shade_down(area, mix(color, rgb(0xffffff), 0.15F), mix(color, rgb(0), 0.35F));
}

void Painter::diamond(Point middle, float radius, Color color) const {
  canvas_->polygon({middle + Point{0, -radius}, middle + Point{radius, 0}, middle + Point{0, radius},
                    middle + Point{-radius, 0}},
                   color);
}

void Painter::arrow(Point middle, Point towards, Color color) const {
  const Point side = Point{-towards.y, towards.x} * 0.85F;
  const Point tail = middle - towards * 0.7F;
  canvas_->polygon({middle + towards, tail + side, tail - side}, color);
}

float Painter::keycap_width(const std::string& key) const {
  return key.empty()
             ? 0
             : std::max(keycap_height + 1, canvas_->text_width(key, keycap_text.size, Weight::bold) + 8);
}

float Painter::keycap(Rect area, const std::string& key, bool lit) const {
  if (key.empty()) return 0;
  const Rect cap{area.x, area.centre().y - keycap_height / 2, keycap_width(key), keycap_height};
  canvas_->shade_down(cap, lit ? rgb(0xf0d488) : rgb(0x403a40), lit ? rgb(0xc59a42) : rgb(0x252026));
  canvas_->outline(cap, lit ? palette::gold : rgb(0x7d7358));
  // A PlayStation pad's shapes are smaller and lower than letters.
  const bool is_shape = key == "×" || key == "○" || key == "□" || key == "△";
  exact_label(cap.moved({0, is_shape ? -2.0F : 0.0F}), key, is_shape ? keycap_height : keycap_text.size,
              keycap_text.in(lit ? palette::ink : palette::parchment));
  return cap.width;
}

void Painter::picture(Rect area, std::string_view name, Color tint) const {
  if (name.empty() || canvas_->is_dry()) return;
  const platform::Picture& found = (*picture_cache_)[name];
  const auto width = static_cast<float>(found.width());
  const auto height = static_cast<float>(found.height());
  const float fit = std::min(area.width / width, area.height / height);
  canvas_->picture(found, Rect::around(area.centre(), width * fit, height * fit), tint);
}

void Painter::backdrop(Rect area, std::string_view name, Color tint) const {
  if (name.empty() || canvas_->is_dry()) return;
  const platform::Picture& found = (*picture_cache_)[name];
  const float across = area.width / static_cast<float>(found.width());
  const float down = area.height / static_cast<float>(found.height());
  const float cover = std::max(across, down);
  canvas_->picture(found, area, tint, Rect::around({0.5F, 0.5F}, across / cover, down / cover));
}

}  // namespace delvewick::ui
