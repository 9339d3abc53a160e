#pragma once

#include <vector>

#include "engine/generator/phases/room_sizes.h"
#include "engine/generator/phases/treasure.h"

// What the phases do for puzzle rooms. A room is made before the first try, and each try only mirrors and
// moves it.
namespace delvewick::generator {

/// For `LevelSpec::puzzles`. One that is dealt for the main route has `is_on_main_route` set.
Result<std::vector<Puzzle>> make_dealt_puzzles(const Preset& preset, std::string_view seed, int depth);

/// After many tries, those beyond the preset's least are given up.
std::vector<RoomRequest> request_puzzle_rooms(const LevelSpec& spec, int attempt);

/// Makes the last site, which has been dug, a puzzle room. Returns false if its door would open on nothing,
/// whichever way it is mirrored.
bool settle_puzzle(Draft& draft, const LevelSpec& spec, const Puzzle& made);

/// Notes each room's second door and whether it holds a key or a switch. If it holds neither, it gets a
/// chest.
void furnish_puzzle_rooms(Draft& draft, const LootPlacer& loot_placer, Random& random);

}  // namespace delvewick::generator
