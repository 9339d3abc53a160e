#pragma once

#include <span>
#include <string>

#include "engine/core/one_of.h"
#include "engine/core/result.h"
#include "engine/dungeon/level.h"
#include "game/designer/editing/spot.h"
#include "game/designer/editing/stroke_shape.h"

namespace delvewick::designer {

/// Drags a door, or the topmost thing on a cell, to another place.
struct Mover {};
/// Selects a rectangle or drags the selected one, and paints nothing.
struct AreaSelector {};
/// Takes up the brush that would paint what is clicked.
struct BrushPicker {};
/// Links the things at the two ends of the stroke, such as a key and a door.
struct Linker {};
/// A click takes the topmost thing; a drag clears every cell on its way.
struct Eraser {};
/// Frames a rectangle to be saved as a vault, and changes nothing.
struct VaultFrame {};
/// Digs a rectangle, and lists it as a room.
struct RoomBrush {};
struct GroundBrush {
  bool floor = true;
};
/// Turns floor or rock into water, a pillar or the like.
struct DressingBrush {
  Dressing dressing = Dressing::water;
};
struct CeilingBrush {
  /// 0 leaves the height to the view.
  int tenths = 30;
};
struct DangerBrush {
  int danger = 3;
};
struct DistrictBrush {
  /// Empty for the level's own.
  std::string id;
};
/// A prop together with the light that it gives. If it has a side, it needs a wall.
struct GlowingProp {
  Prop prop;
  Light light;
};

/// A tool, or a template of the thing to paint. Painting fills in the template's position, directions and
/// ids.
struct Brush : OneOf<Mover, AreaSelector, BrushPicker, Linker, Eraser, VaultFrame, RoomBrush, GroundBrush,
                     DressingBrush, CeilingBrush, DangerBrush, DistrictBrush, Edge, FeatureKind, Trigger,
                     MonsterGroup, FloorItem, Prop, GlowingProp, Light> {
  using OneOf::OneOf;
};

/// A level has one way up, one way down and one goal. Stairs that lead to a chosen place do not count.
bool are_rivals(const FeatureKind& one, const FeatureKind& other);

/// Whether it paints every cell or edge of a stroke, so that the stroke can have a shape.
bool takes_shapes(const Brush& brush);

/// Whether what it paints shows better in the first-person view than on the map.
inline bool is_for_the_eye(const Brush& brush) {
  return is<DressingBrush, CeilingBrush, DistrictBrush, Prop, GlowingProp, Light>(brush);
}

/// The level after a stroke along `path`, which must not be empty, or the reason why the stroke is not
/// allowed. After `clean_up_after_edit`, the result can always be saved and read back.
Result<Level> painted(const Level& level, const Brush& brush, std::span<const Spot> path,
                      StrokeShape shape = StrokeShape::free);

}  // namespace delvewick::designer
