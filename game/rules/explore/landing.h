#pragma once

#include "game/rules/model/play.h"

// Where a party that does not walk ends up.
namespace delvewick::game {

/// For a pit or teleport magic: a cell from which the proof holds, and if possible one with no monster.
Cell random_landing(const LevelState& visit, Random& random);

/// The party has appeared on its cell. A group that is there steps aside, and one that cannot fights.
void clear_landing(Play& play);

/// A group that has outlived a fight on the party's own cell goes to one beside it, if there is any.
void step_away_from_party(Play& play, MonsterGroup& group);

}  // namespace delvewick::game
