#pragma once

#include "engine/looks/district_look.h"
#include "game/view/site/clearances.h"
#include "game/view/site/spaces.h"

// The steps that make a site, in the order in which `SitePlanner` takes them.
namespace delvewick::view {

struct Planning {
  const Survey& survey;
  const DistrictLook& look;
  const SpaceFinder& spaces;
  const Clearances& clearances;
  SitePlan& site;
};

/// Each use of `Survey::bits_at` has its own. The first of each kind is followed by one for each side or
/// point.
enum Purpose : std::uint16_t {
  wall_variant_purpose = 0,
  floor_variant_purpose = 4,
  tight_purpose = 8,
  recess_purpose = 12,
  corner_purpose = 16,
  roof_purpose = 20,
  column_purpose = 24,
  shore_purpose = 32,
  wall_point_purpose = 64,
  rock_shape_purpose = 96,
  ledge_purpose = 128,
};

void plan_floors(const Planning& planning);
void plan_built_roofs(const Planning& planning);
void plan_rough_roofs(const Planning& planning);
void plan_rough_walls(const Planning& planning);
void plan_pillars(const Planning& planning);

}  // namespace delvewick::view
