#pragma once

#include "game/bots/bot.h"

// How a player spends. Each function gives one command, or nothing when there is no more to do.
namespace delvewick::sim {

/// Whether there is a fallen hero to raise, a class to take up, or no way left to rest.
bool needs_town(game::Situation situation, const HeroGoals& goals);

/// Sells what is spare, then pays the temple, the guild and the inn.
std::optional<game::Command> use_services(game::Situation situation, const HeroGoals& goals);

/// At the shop or a trader: sells what is spare, and buys supplies, then gear, then comforts. See
/// gear.h for `judges`.
std::optional<game::Command> trade(game::Situation situation, bool judges);

}  // namespace delvewick::sim
