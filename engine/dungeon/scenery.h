#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/core/geometry.h"
#include "engine/core/image.h"
#include "engine/core/names.h"

// Dressing, props and lights: decoration that never changes where one can walk.
namespace delvewick {

/// What fills a cell that is not floor. Sight and light cross all but `rock`, and nobody walks on any.
/// A `pillar` stands free on open floor, and a `dais` is dry ground that is raised.
enum class Dressing : std::uint8_t { rock, water, lava, chasm, pillar, dais };
constexpr auto names_of(Dressing) { return names("rock", "water", "lava", "chasm", "pillar", "dais"); }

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
  /// Above the floor, in tenths of a cell; otherwise the view chooses.
  std::optional<int> height;
  /// In percent of the usual brightness.
  std::optional<int> power;

  bool operator==(const Light&) const = default;
};

}  // namespace delvewick
