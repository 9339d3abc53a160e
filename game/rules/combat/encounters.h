#pragma once

#include "game/rules/play/play.h"

// How fights begin.
namespace delvewick::game {

/// The place in Level::monsters of the group on a cell.
std::optional<int> group_at(const Level& level, Cell cell);

/// The party walks into a group, going `way`. It surprises one that sleeps or looks the other way.
void fall_upon(Play& play, int group, Direction way);
/// A group walks into the party.
void be_caught_by(Play& play, int group);
void meet_wanderers(Play& play, Encounter encounter);
void meet_summoned(Play& play, const GroupMembers& members);

}  // namespace delvewick::game
