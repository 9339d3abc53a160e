#pragma once

#include <string>
#include <vector>

#include "engine/puzzles/maker.h"
#include "game/designer/model/level_params.h"

// What the generator can make of a selected area. Each keeps the ways into the area, or digs one if there is
// none. Call `clean_up_after_edit` on the result.
namespace delvewick::designer {

/// A maze of thin walls. What stood in the area stays.
Result<Level> with_maze(Level level, const Area& area, Random& random);

/// The names of the set pieces and vaults that fit in the area, one way round or the other.
std::vector<std::string> set_pieces_that_fit(const generator::Library& library, const Area& area);
/// Its monsters and loot suit the level's depth. With no name, it is any that fits.
Result<Level> with_set_piece(const Level& level, const Area& area, const GeneratorInputs& inputs,
                             std::string name, Random& random);

/// Walls the area in, and makes it a puzzle room.
Result<Level> with_puzzle_room(Level level, const Area& area, PuzzleKind kind, Random& random);

}  // namespace delvewick::designer
