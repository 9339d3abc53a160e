#pragma once

#include <optional>
#include <string_view>

#include "game/view/view_input.h"

namespace delvewick::view {

/// How a feature, prop or item is shown.
struct Appearance {
  /// The picture art/props/NAME.png, or NAME_VARIANT.png.
  std::string_view name;
  std::string_view variant;
  /// The wall that it is at; otherwise it stands in the middle of its cell.
  std::optional<Direction> side;
  /// If it hangs on that wall, the height of its middle.
  std::optional<float> hung_at;
  /// The least light that it is seen by.
  float glow = 0;
  /// The light that it sheds, if any.
  std::optional<Color> shine;
  float scale = 1;
  /// How far beyond the middle of its cell it stands, whichever way it is seen from.
  float beyond = 0;
};

/// None for a feature that is hidden, or that is drawn as part of the architecture.
std::optional<Appearance> appearance_of(const Feature& feature, const ViewInput& input);
/// None unless this trigger is the first of its place, and that has a look.
std::optional<Appearance> appearance_of(const Trigger& trigger, const ViewInput& input);
std::optional<Appearance> appearance_of(const Prop& prop, const ViewInput& input);
Appearance appearance_of(const FloorItem& item);

}  // namespace delvewick::view
