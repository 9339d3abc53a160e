#pragma once

#include "engine/importers/cartographer/markers.h"

namespace delvewick::importers {

inline bool is_teleport(Marker marker) {
  return marker == Marker::teleport_source || marker == Marker::teleport_destination;
}

/// Links the teleport markers whose target the notes give, or can only be one cell, and reports the rest.
void add_teleports(const TileSheet& sheet, ParsedMap& parsed);

}  // namespace delvewick::importers
