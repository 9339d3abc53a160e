#pragma once

#include "game/designer/commands/workspace.h"

namespace delvewick::designer {

/// Shows a page and asks it for an entry, or shows a floor and stands on a cell. A lone level takes only the
/// cell.
void go_to(Workspace& workspace, const AdventurePlace& place);

/// For a page to call each frame: the entry that `go_to` or undo has just asked it to show, once.
std::optional<AdventurePlace> take_wanted_entry(Workspace& workspace, Page page);

}  // namespace delvewick::designer
