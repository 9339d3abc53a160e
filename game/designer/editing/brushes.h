#pragma once

#include <span>
#include <variant>

#include "engine/core/result.h"
#include "engine/dungeon/level.h"
#include "game/designer/editing/spot.h"

namespace delvewick::designer {

/// Drags a door, or the topmost thing on a cell, to another place.
struct Mover {};
/// Joins what is at one end of the stroke to what is at the other.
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
struct DangerBrush {
  int danger = 3;
};

/// A tool, or a sample of the thing to paint. A sample's place, directions and ids are filled in.
using Brush = std::variant<Mover, Linker, Eraser, VaultFrame, RoomBrush, GroundBrush, DangerBrush, Edge,
                           FeatureKind, Trigger, MonsterGroup, FloorItem, Prop, Light>;

/// The level after a stroke along `path`, which is not empty; or why that stroke can do nothing.
/// Whatever the stroke, the result can be saved and read back once `clean_up_after_edit` has been over it.
Result<Level> painted(const Level& level, const Brush& brush, std::span<const Spot> path);

}  // namespace delvewick::designer
