#pragma once

#include "game/designer/commands/workspace.h"

namespace delvewick::designer {

/// The verdict on the level or the adventure, and its first few faults.
void show_verdict(Workspace& workspace);

/// The adventure's verdict as a button at the right end of a bar. It opens the list of all that was found.
void show_verdict_badge(Workspace& workspace);

}  // namespace delvewick::designer
