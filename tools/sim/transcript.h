#pragma once

#include <string>

#include "game/bots/bot_game.h"

namespace delvewick::sim {

/// Lets the bot play, and returns all that the story showed it as text to read from start to end: pages,
/// choices, remarks, the keepers' greetings, the journal's changes and the ending.
std::string story_transcript(game::Campaign& campaign, Bot bot, Limits limits);

}  // namespace delvewick::sim
