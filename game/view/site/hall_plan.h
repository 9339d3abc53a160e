#pragma once

#include <span>

#include "engine/looks/district_look.h"
#include "game/view/site/survey.h"

namespace delvewick::view {

struct Space {
  /// In any order.
  std::span<const Cell> cells;
  Area box;
  /// The best rectangle inside it.
  Area core;
};

/// Chooses a hall's axis, height, arcades and bays.
Hall plan_hall(const Survey& survey, const DistrictLook& look, const Space& space);

/// The ceiling outside the nave is lower, and arcades carry the nave's walls.
inline bool has_aisles(const Hall& hall) { return hall.aisle_height < hall.height; }

}  // namespace delvewick::view
