#pragma once

#include <string>
#include <vector>

#include "engine/dungeon/level.h"

namespace delvewick::importers {

/// One sentence for each reason why the level fails the proof. Empty if and only if it passes.
std::vector<std::string> problems_of(const Level& level);

/// Changes the level until it passes the proof, preferring small changes, and returns a sentence for each. A
/// few levels cannot be repaired, such as one of a single cell: `problems_of` then says why.
std::vector<std::string> repair(Level& level);

/// Like `repair`, and adds the number of search steps to `steps`.
std::vector<std::string> repair(Level& level, std::size_t& steps);

}  // namespace delvewick::importers
