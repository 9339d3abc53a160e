#pragma once

#include "game/view/site/planning.h"

namespace delvewick::view {

/// What stands where one of a hall's rows meets one of its stations.
enum class Support : std::uint8_t { none, slim_pillar, thick_pillar, wall };

Support support_at(const Survey& survey, const SpaceFinder& spaces, const SitePlan& site, int hall,
                   raycaster::Vec2 place);

/// The radius of a pillar that has a cell of its own.
float thick_pillar_radius(const DistrictLook& look);

}  // namespace delvewick::view
