#pragma once

#include <string>

#include "engine/core/random.h"

namespace delvewick::game {

inline constexpr int random_entries = 4;

/// Sections of a content file that loads, but makes as little sense as it may. Each of `statuses`, `skills`,
/// `spells`, `relics` and `monsters` has `random_entries` entries, whose ids are "odd_0" and so on.
std::string random_mod(Random& dice);

}  // namespace delvewick::game
