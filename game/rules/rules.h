#pragma once

#include <tl/expected.hpp>

#include "game/rules/model/commands.h"
#include "game/rules/model/events.h"
#include "game/rules/model/refusal.h"
#include "game/rules/model/situation.h"
#include "game/rules/model/world.h"

// Each command has a `perform`, which cannot fail, and, if it can be refused, a `check`, which cannot change
// anything. So a refused command changes nothing. Both are called only in the right phase.
namespace delvewick::game {

using Outcome = tl::expected<Events, Refusal>;

/// Why the command would be refused. Screens use it to say why an action is disabled.
MaybeRefusal why_not(Situation situation, const Command& command);

/// Carries the command out, unless `why_not` objects.
Outcome run_command(const World& world, State& state, const Command& command);

}  // namespace delvewick::game
