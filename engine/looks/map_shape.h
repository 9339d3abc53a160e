#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/image.h"
#include "engine/core/names.h"

namespace delvewick {

class JsonNode;

/// In cells from the middle of a cell, with y growing southward. The wall that a thing is at counts as north.
struct ShapePoint {
  float x = 0;
  float y = 0;
  bool operator==(const ShapePoint&) const = default;
};

enum class ShapeForm : std::uint8_t { line, polygon, box, frame, disc, ring, text, icon };
constexpr auto names_of(ShapeForm) {
  return names("line", "polygon", "box", "frame", "disc", "ring", "text", "icon");
}

/// One stroke of a thing's mark on a map, such as {"disc": 0.2, "color": "#e8b020"}.
struct MapShape {
  ShapeForm form = ShapeForm::disc;
  /// Of a line, or of a convex polygon, clockwise.
  std::vector<ShapePoint> points;
  /// The middle of any other form.
  ShapePoint at;
  /// Half the size of a box or a frame.
  ShapePoint half;
  /// The radius of a disc or a ring, or the height of a text.
  float size = 0;
  /// Of the stroke of a line or a ring.
  float width = 0;
  /// The letters of a text, or the name of a picture in art/icons/ui.
  std::string text;
  /// With none, it has the colour of the key or flag that the thing stands for.
  std::optional<Color> color;
  /// Whether it dims on the party's map when it is out of sight.
  bool fades = true;
};

/// Printed maps are made without the game's pictures, and so cannot have icons.
enum class MapMedium : std::uint8_t { screen, paper };

/// Throws a Failure.
std::vector<MapShape> read_map_shapes(JsonNode list, MapMedium medium);

}  // namespace delvewick
