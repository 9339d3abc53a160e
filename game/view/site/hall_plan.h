#pragma once

#include <cmath>
#include <span>

#include "engine/looks/district_look.h"
#include "game/view/site/survey.h"

namespace delvewick::view {

/// Only a focal point taller than this is worth leaving the middle of a room for.
inline constexpr float lowest_giant = 1.8F;
inline constexpr int longest_view_of_giant = 7;

struct Space {
  /// In any order.
  std::span<const Cell> cells;
  Area box;
  /// The best rectangle inside it.
  Area core;
};

/// Chooses a hall's axis, height, arcades and bays.
HallGeometry plan_hall(const Survey& survey, const DistrictLook& look, const Space& space);

/// Slim pillars stand at the corners of cells, and thick ones in the middle. Arches join those of one kind.
inline bool is_thick_line(float row_or_station) { return row_or_station != std::floor(row_or_station); }

/// Where a hall's arcades spring from, or its beams lie.
float spring_of(const DistrictLook& look, const HallGeometry& hall);

/// The ceiling outside the nave is lower, and arcades carry the nave's walls.
inline bool has_aisles(const HallGeometry& hall) { return hall.aisle_height < hall.height; }

}  // namespace delvewick::view
