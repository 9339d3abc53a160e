#pragma once

#include "game/content/enum_sets.h"

namespace delvewick::sim {

/// What a bot can be made to go without, to measure what that thing is worth.
enum class Handicap { intents, targets, skills, talents, relics };
constexpr auto names_of(Handicap) { return names("intents", "targets", "skills", "talents", "relics"); }
using Handicaps = game::EnumSet<Handicap>;

}  // namespace delvewick::sim
