#pragma once

#include "game/designer/commands/workspace.h"

// The inspector's forms for whatever has a condition or actions. Each returns whether it changed the level.
namespace delvewick::designer {

/// All the triggers of the cell, and the things there that come and go.
bool adjust_mechanisms(Workspace& workspace, Level& level, Cell cell);

bool adjust_gate_condition(Workspace& workspace, Gate& gate);

}  // namespace delvewick::designer
