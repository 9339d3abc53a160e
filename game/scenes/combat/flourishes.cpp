#include "game/scenes/combat/flourishes.h"

#include <cmath>
#include <numbers>

namespace delvewick::scenes {
namespace {

using platform::Canvas;
using ui::Point;
using ui::Rect;

constexpr Color white_heat = rgb(0xfffbe8);

// From -1 to 1, evenly spread and the same in every frame.
float scatter(int index) {
  return 2 * std::fmod(static_cast<float>(index % 1000) * std::numbers::phi_v<float>, 1.0F) - 1;
}

void draw_glow(Canvas& canvas, Point at, float across, Color color) {
  canvas.ellipse(Rect::around(at, across, across), color, color.with_alpha(0));
}

void draw_words(const ui::Painter& painter, const Flourish& flourish, Point at, float size) {
  const bool is_number = flourish.text.find_first_not_of("+0123456789") == std::string::npos;
  const ui::TextStyle style = ui::title_text.sized(is_number ? size : size * 0.55F).centred();
  const Point drift{static_cast<float>(flourish.serial % 3 - 1) * size, -size * 2.4F};
  const Rect area = Rect::around(at + drift * std::sqrt(flourish.age), 240, size * 1.4F);
  const float strength = 3 * (1 - flourish.age);
  for (const Point edge : {Point{-2, -2}, {2, -2}, {-2, 2}}) {
    painter.label(area.moved(edge), flourish.text, style.in(ui::faded(rgb(0), strength)));
  }
  painter.label(area, flourish.text, style.in(ui::faded(flourish.color, strength)));
}

// A sliver that is widest in its middle.
void draw_streak(Canvas& canvas, Point from, Point to, float share_wide, Color color) {
  const Point middle = (from + to) * 0.5F;
  const Point side = Point{from.y - to.y, to.x - from.x} * share_wide;
  canvas.polygon({from, middle + side, to, middle - side}, color);
}

void draw_slash(Canvas& canvas, const Flourish& flourish, Point at, float size, Color color) {
  const Point reach =
      Point{flourish.serial % 2 == 0 ? 1.0F : -1.0F, 0.9F + 0.4F * scatter(flourish.serial)} * (size * 1.9F);
  const Point tip = at + reach * std::min(1.0F, 8 * flourish.age - 0.6F);
  draw_streak(canvas, at - reach, tip, 0.05F, ui::faded(color, 0.5F));
  draw_streak(canvas, at - reach, tip, 0.02F, white_heat.with_alpha(color.alpha));
}

void draw_shards(Canvas& canvas, const Flourish& flourish, Point at, float size, Color color) {
  for (int shard = 0; shard < 14; ++shard) {
    const float angle = std::numbers::pi_v<float> * scatter(flourish.serial + shard);
    const Point way =
        Point{std::cos(angle), std::sin(angle)} * (size * (0.8F + 0.15F * static_cast<float>(shard % 4)));
    const Point tail = at + way * (2 * std::sqrt(flourish.age));
    draw_streak(canvas, tail, tail + way, 0.13F, shard % 3 == 0 ? white_heat.with_alpha(color.alpha) : color);
  }
}

void draw_bolt(Canvas& canvas, const Flourish& flourish, Point at, float size, Color color) {
  Point from = at;
  for (int joint = 1; joint <= 8; ++joint) {
    const int shape = flourish.serial + joint * joint + static_cast<int>(flourish.age * 4);
    const Point to = at + Point{scatter(shape) * 0.7F, -0.8F * static_cast<float>(joint)} * size;
    canvas.line(from, to, ui::faded(color, 0.45F), size * 0.3F);
    canvas.line(from, to, white_heat.with_alpha(color.alpha), size * 0.08F);
    from = to;
  }
}

void draw_beam(Canvas& canvas, Point at, float size, Color color) {
  for (const float width : {3.6F, 1.8F, 0.7F}) {
    canvas.ellipse(Rect::around(at - Point{0, 1.5F * size}, width * size, 11 * size), ui::faded(color, 0.6F),
                   color.with_alpha(0));
  }
}

// Flames and motes both rise; flames are large, and narrow to a point.
void draw_rising(Canvas& canvas, const Flourish& flourish, Point at, float size, Color color) {
  const bool burning = flourish.kind == Flourish::Kind::flames;
  for (int puff = 0; puff < 16; ++puff) {
    const float height = static_cast<float>(puff) / 16;
    const float taper = burning ? 1 - 0.75F * height : 1;
    const Point place =
        at +
        Point{1.5F * taper * scatter(flourish.serial + puff), 2.2F - 4 * height - 2 * flourish.age} * size;
    const float across = size * (burning ? (2.4F - 1.4F * flourish.age) * taper : 0.7F);
    const Rect puff_area = Rect::around(place, across, burning ? 1.8F * across : across);
    canvas.ellipse(puff_area, ui::faded(color, 0.7F), color.with_alpha(0));
    draw_glow(canvas, place, across * 0.45F, (burning ? rgb(0xffe890) : white_heat).with_alpha(color.alpha));
  }
}

}  // namespace

void draw_flourish(const ui::Painter& painter, const Flourish& flourish, Point at, float size, bool calm) {
  using enum Flourish::Kind;
  if (flourish.kind == words) draw_words(painter, flourish, at, size);
  if (flourish.kind <= words) return;
  Canvas& canvas = painter.canvas();
  const Color color = ui::faded(flourish.color, 1.8F * (1 - flourish.age));
  if (flourish.kind != slash) draw_glow(canvas, at, size * (5 + 3 * flourish.age), ui::faded(color, 0.5F));
  if (calm) return;
  if (flourish.kind == slash) draw_slash(canvas, flourish, at, size, color);
  if (flourish.kind == shards) draw_shards(canvas, flourish, at, size, color);
  if (flourish.kind == bolt) draw_bolt(canvas, flourish, at, size, color);
  if (flourish.kind == beam) draw_beam(canvas, at, size, color);
  if (flourish.kind == flames || flourish.kind == motes) draw_rising(canvas, flourish, at, size, color);
}

}  // namespace delvewick::scenes
