#pragma once

#include <set>
#include <span>
#include <string>

#include "game/rules/model/events.h"

namespace delvewick::game {

/// What effects did, in words that a table of expectations can name: "foe:fire" for fire damage to a monster,
/// "hero:+asleep" and "hero:-asleep" for statuses, "foe:armour-" for a curse, and so on. How widely they
/// reached is "one", "rank" or "ranks" among monsters, and "hero" or "heroes" in the party.
using Digest = std::set<std::string>;
Digest digest_of(std::span<const Event> events);

/// Those of the words, separated by spaces, that the digest lacks.
std::string missing_from(const Digest& digest, const std::string& words);

}  // namespace delvewick::game
