#pragma once

#include "game/rules/model/play.h"

// What stalkers do to the game. queries/stalkers.h decides their moves.
namespace delvewick::game {

/// Gives each group of a stalker's kind a den if it has none, and takes it from any other.
void settle_dens(const Content& content, Level& level);

/// Returns whether it has caught the party.
bool take_stalkers_turn(Play& play, MonsterGroup& group);

/// Sends a stalker back to its post, where it stays for a while. That frees any way that it stood in.
void withdraw_stalker(Play& play, MonsterGroup& group);

}  // namespace delvewick::game
