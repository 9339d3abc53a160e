#pragma once

#include "game/designer/adventure/known_names.h"
#include "game/designer/commands/workspace.h"

namespace delvewick::designer {

/// Those of the workbench's document. It is made again only after a change, and the reference lasts until the
/// next call.
const KnownNames& known_names(Workspace& workspace);
const std::vector<FlagUses>& known_flags(Workspace& workspace);

}  // namespace delvewick::designer
