#pragma once

#include <span>
#include <string>

#include "game/rules/model/state.h"
#include "game/rules/model/world.h"

// Setting a game up, which no command does.
namespace delvewick::game {

/// In town. With no designs given, the party is the campaign's, or else the ready-made one.
State new_state(const Content& content, const std::string& seed, std::span<const HeroDesign> party);

/// The level and the items that the campaign starts its party with, and gear to suit that level.
void outfit_for_start(const World& world, State& state);

/// The levels, gear and supplies that a party would have on first reaching that depth.
void outfit_for_depth(const World& world, State& state, int depth);

/// Makes this the level of its depth, and puts the party on it. If it replaces the one that the party is on,
/// the party keeps its place, keys and map as far as they still fit.
void place_party_on(const World& world, State& state, Level level);

}  // namespace delvewick::game
