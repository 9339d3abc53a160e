#pragma once

#include <span>
#include <string>

#include "game/bots/bot_game.h"

namespace delvewick::sim {

/// All that a game could meet or take.
SeenIds all_ids(const game::World& world);

/// For each list of `seen`: how much two won games share, which is those in both over those in either as a
/// mean over pairs, and how much of `all` any game met.
std::string variety_report(std::span<const GameRecord> games, const SeenIds& all);

/// How many games reached each ending, and finished each quest.
std::string story_report(std::span<const GameRecord> games, const game::Content& content);

}  // namespace delvewick::sim
