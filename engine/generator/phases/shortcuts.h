#pragma once

#include "engine/generator/phases/phases.h"
#include "engine/generator/phases/tunneller.h"

// The shortcut between the staircases. Until its switch is thrown it is no way down, so the draft's distances
// take it for one-way or leave it out.
namespace delvewick::generator {

/// Digs the passage between the arrival and the goal's room, before any corridor can come between them.
Verdict dig_shortcut(Draft& draft, Tunneller& tunneller);

/// Hangs the gate or reserves the teleporters, and reserves the switch.
Verdict build_shortcut(Draft& draft, const LevelSpec& spec);

}  // namespace delvewick::generator
