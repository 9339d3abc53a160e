#pragma once

#include <optional>
#include <string_view>

#include "game/view/input/view_input.h"

namespace delvewick::view {

/// How a feature, prop or item is shown.
struct Appearance {
  /// The picture art/props/NAME.png, or NAME_VARIANT.png.
  std::string_view name;
  std::string_view variant;
  /// The wall that it is at; otherwise it stands in the middle of its cell.
  std::optional<Direction> side;
  /// If it hangs on that wall, the height of its centre.
  std::optional<float> hung_at;
  /// The minimum light on it.
  float glow = 0;
  /// The light that it sheds, if any.
  std::optional<Color> shine;
  float scale = 1;
  /// How far behind the centre of its cell it is drawn, measured along the view direction.
  float beyond = 0;
  /// It is stretched towards a high ceiling.
  bool reaches_up = false;
};

/// None for a feature that is hidden, or that is drawn as part of the architecture.
std::optional<Appearance> appearance_of(const Feature& feature, const ViewInput& input);
/// Returns nullopt unless this is the first trigger at its place, and that place has a look.
std::optional<Appearance> appearance_of(const Trigger& trigger, const ViewInput& input);
std::optional<Appearance> appearance_of(const Prop& prop, const ViewInput& input);
Appearance appearance_of(const FloorItem& item);

}  // namespace delvewick::view
