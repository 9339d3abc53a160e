#pragma once

#include <span>

#include "engine/dungeon/scenery.h"
#include "engine/looks/map_shape.h"

// How maps show a dressed cell. Each sort has a shape of its own, so that none depends on its colour.
namespace delvewick {

/// What fills the cell under its mark. A pillar has none, as it stands on the floor.
std::optional<Color> dressing_ground(Dressing dressing, MapMedium medium);

/// Every shape has a colour. Rock has no mark.
std::span<const MapShape> dressing_mark(Dressing dressing, MapMedium medium);

/// On text maps.
constexpr char dressing_glyph(Dressing dressing) { return std::string_view{" }6`87"}[index_of(dressing)]; }

}  // namespace delvewick
