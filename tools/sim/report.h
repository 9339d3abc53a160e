#pragma once

#include <span>
#include <string>

#include "game/bots/bot_game.h"

namespace delvewick::sim {

/// One game as a JSON object, with no newline.
std::string json_line(const GameRecord& game);

/// How the games ended, how long they and their fights were, what orders were given, and where and by what
/// parties were wiped.
std::string text_report(std::span<const GameRecord> games);

}  // namespace delvewick::sim
