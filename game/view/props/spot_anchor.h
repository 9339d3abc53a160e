#pragma once

#include <optional>

#include "game/view/props/form_placer.h"
#include "game/view/props/level_shape.h"

namespace delvewick::view {

/// One place that decor may take.
struct DecorSpot {
  SpotKind kind = SpotKind::air;
  Cell tile;
  Direction side = Direction::north;
  /// Moves it into line with the architecture. Without one, it strays a little at random.
  std::optional<raycaster::Vec2> shift;
  /// Set if `kind` is `pillar`.
  const Pillar* pillar = nullptr;
};

/// Where a rule's form goes on a spot, made small enough to keep the way and the view clear. None if it would
/// be in the way of something that matters more.
std::optional<Anchor> anchor_on(const DecorSpot& spot, const ScatterRule& rule, const PropForm& form,
                                PlaceDice dice, const FormPlacer& placer, LevelShape& shape);

}  // namespace delvewick::view
