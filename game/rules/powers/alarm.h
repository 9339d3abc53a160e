#pragma once

#include "game/rules/model/play.h"

namespace delvewick::game {

/// Sets the group on the party's trail for at least so many turns.
void start_chase(MonsterGroup& group, int turns);

/// Sets the groups within `radius` of the party, or all, on its trail. Bosses keep to their lairs.
void alert_groups(Play& play, std::optional<int> radius);

}  // namespace delvewick::game
