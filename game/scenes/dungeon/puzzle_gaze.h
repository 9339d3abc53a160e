#pragma once

#include <optional>
#include <string_view>

#include "game/rules/queries/puzzle_rooms.h"

namespace delvewick::scenes {

/// How far clockwise of its facing the party looks, in radians: towards the sentinel, or on ice from a wall
/// towards the goal. It is under an eighth of a turn, so that ahead stays ahead and no key changes its
/// meaning.
float puzzle_gaze(const game::PuzzleVisit& visit, Direction facing);

/// The phrase for where the sentinel is, if it is too far round to be seen.
std::optional<std::string_view> side_of_unseen_sentinel(const game::PuzzleVisit& visit, Direction facing);

}  // namespace delvewick::scenes
