#pragma once

#include <vector>

#include "game/designer/commands/workspace.h"

namespace delvewick::designer {

/// Does what the left button asks of the tool in hand. The map must be the last control that was laid out.
void follow_pointer(Workspace& workspace, Spot spot);

/// The rectangle between a stroke's ends. A single click frames the room under it.
Area framed_area(const Level& level, const std::vector<Spot>& stroke);

}  // namespace delvewick::designer
