#include "game/scenes/combat/combat_effects.h"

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

void draw_words(const ui::Painter& painter, const CombatEffect& combat_effect, Point at, float size) {
  const bool is_number = combat_effect.text.find_first_not_of("+0123456789") == std::string::npos;
  const ui::TextStyle style = ui::title_text.sized(is_number ? size : size * 0.55F).centred();
  const Point drift{static_cast<float>(combat_effect.serial % 3 - 1) * size, -size * 2.4F};
  const Rect area = Rect::around(at + drift * std::sqrt(combat_effect.age), 240, size * 1.4F);
  const float strength = 3 * (1 - combat_effect.age);
  for (const Point edge : {Point{-2, -2}, {2, -2}, {-2, 2}}) {
    painter.label(area.moved(edge), combat_effect.text, style.in(ui::faded(rgb(0), strength)));
  }
  painter.label(area, combat_effect.text, style.in(ui::faded(combat_effect.color, strength)));
}

// A sliver that is widest in its middle.
void draw_streak(Canvas& canvas, Point from, Point to, float share_wide, Color color) {
  const Point middle = (from + to) * 0.5F;
  const Point side = Point{from.y - to.y, to.x - from.x} * share_wide;
  canvas.polygon({from, middle + side, to, middle - side}, color);
}

void draw_slash(Canvas& canvas, const CombatEffect& combat_effect, Point at, float size, Color color) {
  const Point reach =
      Point{combat_effect.serial % 2 == 0 ? 1.0F : -1.0F, 0.9F + 0.4F * scatter(combat_effect.serial)} *
      (size * 1.9F);
  const Point tip = at + reach * std::min(1.0F, 8 * combat_effect.age - 0.6F);
  draw_streak(canvas, at - reach, tip, 0.05F, ui::faded(color, 0.5F));
  draw_streak(canvas, at - reach, tip, 0.02F, white_heat.with_alpha(color.alpha));
}

void draw_shards(Canvas& canvas, const CombatEffect& combat_effect, Point at, float size, Color color) {
  for (int shard = 0; shard < 14; ++shard) {
    const float angle = std::numbers::pi_v<float> * scatter(combat_effect.serial + shard);
    const Point way =
        Point{std::cos(angle), std::sin(angle)} * (size * (0.8F + 0.15F * static_cast<float>(shard % 4)));
    const Point tail = at + way * (2 * std::sqrt(combat_effect.age));
    draw_streak(canvas, tail, tail + way, 0.13F, shard % 3 == 0 ? white_heat.with_alpha(color.alpha) : color);
  }
}

void draw_bolt(Canvas& canvas, const CombatEffect& combat_effect, Point at, float size, Color color) {
  Point from = at;
  for (int joint = 1; joint <= 8; ++joint) {
    const int shape = combat_effect.serial + joint * joint + static_cast<int>(combat_effect.age * 4);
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
void draw_rising(Canvas& canvas, const CombatEffect& combat_effect, Point at, float size, Color color) {
  const bool burning = combat_effect.kind == CombatEffect::Kind::flames;
  for (int puff = 0; puff < 16; ++puff) {
    const float height = static_cast<float>(puff) / 16;
    const float taper = burning ? 1 - 0.75F * height : 1;
    const Point place = at + Point{1.5F * taper * scatter(combat_effect.serial + puff),
                                   2.2F - 4 * height - 2 * combat_effect.age} *
                                 size;
    const float across = size * (burning ? (2.4F - 1.4F * combat_effect.age) * taper : 0.7F);
    const Rect puff_area = Rect::around(place, across, burning ? 1.8F * across : across);
    canvas.ellipse(puff_area, ui::faded(color, 0.7F), color.with_alpha(0));
    draw_glow(canvas, place, across * 0.45F, (burning ? rgb(0xffe890) : white_heat).with_alpha(color.alpha));
  }
}

}  // namespace

void draw_combat_effect(const ui::Painter& painter, const CombatEffect& combat_effect, Point at, float size,
                        bool calm) {
  using enum CombatEffect::Kind;
  if (combat_effect.kind == words) draw_words(painter, combat_effect, at, size);
  if (combat_effect.kind <= words) return;
  Canvas& canvas = painter.canvas();
  const Color color = ui::faded(combat_effect.color, 1.8F * (1 - combat_effect.age));
  if (combat_effect.kind != slash)
    draw_glow(canvas, at, size * (5 + 3 * combat_effect.age), ui::faded(color, 0.5F));
  if (calm) return;
  if (combat_effect.kind == slash) draw_slash(canvas, combat_effect, at, size, color);
  if (combat_effect.kind == shards) draw_shards(canvas, combat_effect, at, size, color);
  if (combat_effect.kind == bolt) draw_bolt(canvas, combat_effect, at, size, color);
  if (combat_effect.kind == beam) draw_beam(canvas, at, size, color);
  if (combat_effect.kind == flames || combat_effect.kind == motes)
    draw_rising(canvas, combat_effect, at, size, color);
}

}  // namespace delvewick::scenes
