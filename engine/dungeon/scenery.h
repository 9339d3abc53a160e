#pragma once

#include <optional>
#include <string>

#include "engine/core/geometry.h"
#include "engine/core/image.h"

// Props and lights: decoration that never blocks movement.
namespace delvewick {

struct Prop {
  Cell cell;
  /// A picture in assets/art/props, or "decor_1" to "decor_3" for a landmark on the wall at `side`.
  std::string type;
  /// The wall that it hangs on or stands against; otherwise it is in the middle of the cell.
  std::optional<Direction> side;

  bool operator==(const Prop&) const = default;
};

inline constexpr int largest_light_radius = 8;

struct Light {
  Cell cell;
  Color color;
  /// In cells.
  int radius = 2;
  /// The wall that it shines from; otherwise the middle of the cell.
  std::optional<Direction> side;

  bool operator==(const Light&) const = default;
};

}  // namespace delvewick
