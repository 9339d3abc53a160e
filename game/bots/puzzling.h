#pragma once

#include "game/bots/bot.h"

namespace delvewick::sim {

/// The bot, except that inside an unsolved puzzle it plays the solution. All of a room can be seen from
/// inside it, and the solver goes by nothing else.
Bot solving_puzzles(Bot bot);

}  // namespace delvewick::sim
