#pragma once

#include <optional>

#include "engine/proof/proof.h"

// Each puzzle room is proved alone, and the level's proof then takes it for open floor. That is sound because
// the room can be solved from every state, nothing outside reads its parts, and it has no other way in than
// its doors: by the entrance a party finds it as it began, and by the far door it solves it.
namespace delvewick::proof {

/// The first room that does not stand apart in that way, or in which a party can get stuck.
std::optional<Fault> find_broken_puzzle(const Level& level);

/// The level with triggers that set the rooms' flags. Nullopt if no gate or teleporter depends on one.
std::optional<Level> with_puzzle_triggers(const Level& level);

}  // namespace delvewick::proof
