#pragma once

#include "engine/dungeon/level.h"

namespace delvewick::designer {

/// Repairs what an edit of `before` has broken, and removes only what cannot be repaired. What hung on a wall
/// that is gone moves to another wall of its cell. A hint follows its subject, or is taken out of its
/// inscription. What lies in rock, or leads into it, is removed. Digging a dressed cell clears it.
void clean_up_after_edit(Level& level, const Level& before);

}  // namespace delvewick::designer
