#pragma once

#include <string>

#include "game/rules/model/world.h"

// Making a level on another thread before the party reaches it, so that stairs do not wait for the generator.
namespace delvewick::game {

/// A maker that gives the same levels, and that `prefetch_level` can start early.
LevelMaker with_prefetch(LevelMaker make_level);

/// Starts making the level and returns at once. It does nothing for a maker that is not from `with_prefetch`.
void prefetch_level(const LevelMaker& make_level, const std::string& seed, int depth,
                    const std::string& preset);

}  // namespace delvewick::game
