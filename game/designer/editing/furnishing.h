#pragma once

#include <map>
#include <string>

#include "engine/generator/library.h"
#include "engine/looks/looks.h"
#include "game/designer/editing/brushes.h"

// The generator's props and lamps, for floors that are drawn by hand.
namespace delvewick::designer {

/// That of the cell's district.
generator::Furnishing furnishing_at(const generator::Library& library, const Looks& looks, const Level& level,
                                    Cell cell);

/// Every prop that can be painted, with its light if it has one.
std::map<std::string, PropKind> known_props(const generator::Library& library, const Looks& looks);

Brush brush_of(const PropKind& kind, bool needs_wall = false);

/// Hangs lights in the rooms and passages of the area, and stands props in the rooms' corners. It leaves
/// alone whatever is lit or furnished already, and puzzle rooms.
Level furnished(const generator::Library& library, const Looks& looks, Level level, Area area);

}  // namespace delvewick::designer
