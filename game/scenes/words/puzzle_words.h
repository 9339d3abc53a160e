#pragma once

#include <string>
#include <vector>

#include "game/rules/model/events.h"
#include "game/rules/queries/puzzle_rooms.h"
#include "game/scenes/words/message_log.h"
#include "game/scenes/words/phrases.h"

namespace delvewick::scenes {

std::string sign_name(const Phrases& phrases, int sign);
/// A name in the picture cache.
std::string sign_picture(int sign);

/// The phrase `SECTION.FAMILY`, where a room of clues goes by its riddle: `order` or `liars`.
std::string puzzle_phrase(const Phrases& phrases, std::string_view section, const Puzzle& puzzle);
/// A statue's words leave out who speaks them.
std::string clue_text(const Phrases& phrases, const Clue& clue);
/// What the statue of that sign says, in quotes, or that it is silent.
std::string statue_speech(const Phrases& phrases, const Puzzle& puzzle, int sign);

/// What using the part would do, such as "Pull the Sun lever".
std::string part_prompt(const Phrases& phrases, const Puzzle& puzzle, const PuzzlePart& part,
                        PuzzleSetting setting);
/// The same for whatever is in reach.
std::string puzzle_prompt(const Phrases& phrases, const game::PuzzleVisit& visit, Direction facing);

std::vector<Message> narrate_puzzle(const Phrases& phrases, const game::PuzzleChanged& event);
std::string sound_of_puzzle(game::PuzzleChange change);

}  // namespace delvewick::scenes
