#pragma once

#include "game/rules/model/play.h"

namespace delvewick::game {

/// The ranks of a group that this kind leads, nearest first: its escorts, or else a formation with its role.
std::vector<GroupMembers> roll_members(Play& play, const MonsterKind& leader);

}  // namespace delvewick::game
