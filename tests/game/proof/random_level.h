#pragma once

#include "engine/core/random.h"
#include "engine/dungeon/level.h"

namespace delvewick::game {

/// Up to ten cells of open floor, with a way up and a goal.
Level small_open_level(Random& random);

/// Which kind of mechanism a level mostly gets. The rarer dead ends need several of one kind together.
enum class Mix : std::uint8_t { everything, locks, teleporters, triggers };
constexpr auto names_of(Mix) { return names("everything", "locks", "teleporters", "triggers"); }

/// Adds or replaces one edge or feature, of any sort that bears on where a party can go.
void alter_at_random(Level& level, Mix mix, Random& random);

}  // namespace delvewick::game
