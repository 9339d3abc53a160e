#pragma once

#include "game/rules/model/play.h"

// How fights begin.
namespace delvewick::game {

/// The party walks into a group, going `way`. It surprises one that sleeps or looks the other way.
void attack_group(Play& play, int group, Direction way);
/// A group walks into the party.
void get_caught_by_group(Play& play, int group);
void start_wandering_fight(Play& play, Encounter encounter);
/// The price of forcing a puzzle: the strongest wanderers of the depth, who strike first. Survivors stay at
/// `post`.
void start_guardian_fight(Play& play, Cell post);
void start_summoned_fight(Play& play, const GroupMembers& members);
/// Against the ranks that a trigger or an event names.
void start_authored_fight(Play& play, const std::vector<GroupMembers>& ranks);

}  // namespace delvewick::game
