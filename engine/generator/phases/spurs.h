#pragma once

#include "engine/generator/draft/draft.h"

namespace delvewick::generator {

/// Digs a dead end of about that length, if there is a place for it and floor to spare. Passages branch
/// from corridors; closets may also open from rooms.
bool dig_spur(Draft& draft, const LevelSpec& spec, SpurKind kind, IntRange length, Random& random);

/// Digs three cells in a row that touch nothing, for a teleporter to lead to.
bool dig_island(Draft& draft, const LevelSpec& spec, Random& random);

}  // namespace delvewick::generator
