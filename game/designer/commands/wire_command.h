#pragma once

#include "game/designer/adventure/adventure.h"
#include "game/designer/editing/spot.h"

// Wires that are made with two clicks, between which another floor may be shown.
namespace delvewick::designer {

struct Workspace;

/// Takes up a wire from the switch or trigger there, for the next click on the map to lead somewhere. Returns
/// false if there is neither.
bool begin_wire(Workspace& workspace, Spot from);

struct WireTip {
  std::size_t floor = 0;
  Spot spot;
};

/// The floors must be drawn, and differ. The flag becomes the adventure's.
Result<Adventure> with_wire(const Adventure& adventure, WireTip from, WireTip to);

}  // namespace delvewick::designer
