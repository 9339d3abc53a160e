#pragma once

#include <string_view>
#include <vector>

#include "game/content/content.h"

// What the seed deals to a run.
namespace delvewick::game {

/// The monsters that the seed leaves out of a run. They still come as another's escort or summons, and where
/// a designer has put them.
std::vector<MonsterId> absent_monsters(const Content& content, std::string_view seed);

/// The relics that a run has, in the order of the content.
std::vector<const Relic*> relics_of_run(const Content& content, std::string_view seed);

}  // namespace delvewick::game
