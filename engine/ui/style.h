#pragma once

#include "engine/platform/canvas.h"

namespace delvewick::ui {

using platform::Point;
using platform::Rect;
using platform::Weight;

namespace palette {
inline constexpr Color ink = rgb(0x0d0b10);
inline constexpr Color slate = rgb(0x24202a);
inline constexpr Color bronze = rgb(0x6b5528);
inline constexpr Color gold = rgb(0xe0b95e);
inline constexpr Color parchment = rgb(0xf2e8cf);
inline constexpr Color muted = rgb(0xaaa292);
inline constexpr Color faint = rgb(0x77716a);
inline constexpr Color good = rgb(0x7cc466);
inline constexpr Color bad = rgb(0xee6f5e);
inline constexpr Color magic = rgb(0x74a9ee);
inline constexpr Color ember = rgb(0xf2a444);
}  // namespace palette

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float size = 18;
  Weight weight = Weight::regular;
  Color color = palette::parchment;
  Align align = Align::left;

  constexpr TextStyle in(Color other) const { return {size, weight, other, align}; }
  constexpr TextStyle sized(float other) const { return {other, weight, color, align}; }
  constexpr TextStyle centred() const { return {size, weight, color, Align::centre}; }
  constexpr TextStyle to_right() const { return {size, weight, color, Align::right}; }
};

inline constexpr TextStyle title_text{26, Weight::bold};
inline constexpr TextStyle heading_text{14, Weight::bold, palette::gold};
inline constexpr TextStyle strong_text{18, Weight::bold};
inline constexpr TextStyle body_text{18};
// Bold, because it is easier to read at this size.
inline constexpr TextStyle small_text{14, Weight::bold, palette::muted};

Color mix(Color from, Color to, float share);
/// The colour at a share of its opacity.
Color faded(Color color, float share);

}  // namespace delvewick::ui
