#pragma once

#include <span>

#include "engine/core/one_of.h"
#include "engine/core/result.h"
#include "engine/dungeon/level.h"
#include "game/designer/editing/spot.h"

namespace delvewick::designer {

/// Drags a door, or the topmost thing on a cell, to another place.
struct Mover {};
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

/// A tool, or a template of the thing to paint. Painting fills in the template's position, directions and
/// ids.
struct Brush : OneOf<Mover, Linker, Eraser, VaultFrame, RoomBrush, GroundBrush, DressingBrush, CeilingBrush,
                     DangerBrush, Edge, FeatureKind, Trigger, MonsterGroup, FloorItem, Prop, Light> {
  using OneOf::OneOf;
};

/// The level after a stroke along `path`, which must not be empty, or the reason why the stroke is not
/// allowed. After `clean_up_after_edit`, the result can always be saved and read back.
Result<Level> painted(const Level& level, const Brush& brush, std::span<const Spot> path);

}  // namespace delvewick::designer
