#pragma once

#include <tl/expected.hpp>

#include "game/rules/commands.h"
#include "game/rules/events.h"
#include "game/rules/refusal.h"
#include "game/rules/situation.h"
#include "game/rules/world.h"

namespace delvewick::game {

using Outcome = tl::expected<Events, Refusal>;

/// Why the command would be refused. Screens use it to say why an action is disabled.
Objection why_not(Situation now, const Command& command);

/// Carries the command out, unless `why_not` objects.
Outcome run_command(const World& world, State& state, const Command& command);

}  // namespace delvewick::game
