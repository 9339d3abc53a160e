#pragma once

#include "game/rules/play/play.h"

// Where a party that does not walk ends up.
namespace delvewick::game {

/// For a pit or teleport magic: a cell from which the proof holds, and if possible one with no monster.
Cell random_landing(const LevelState& visit, Random& random);

/// The party has appeared on its cell. A group that is there steps aside, and one that cannot fights.
void clear_landing(Play& play);

}  // namespace delvewick::game
