#pragma once

#include <string>

#include "game/rules/model/play.h"

namespace delvewick::game {

/// What ends every command: the bag is tidied, a fallen party goes home, and the story answers what has
/// happened. Returns all the events. `foe` led the group that the party was fighting as the command began.
Events finish_command(Play& play, const std::string& foe = {});

}  // namespace delvewick::game
