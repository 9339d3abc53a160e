#pragma once

#include <span>

#include "game/rules/model/play.h"

namespace delvewick::game {

/// All but its fights. `depth` is the level whose flags they change.
void do_page_actions(Play& play, std::span<const TriggerAction> actions, int depth, int hero);

/// What a trigger does besides changing flags and speaking. Its gains and fights come only the first time.
void do_trigger_actions(Play& play, const Trigger& trigger);

/// Closes the open quests whose `closes_if` holds.
void close_lapsed_quests(Play& play);

/// Puts it last among those that are due, unless it is one already.
void make_due(State& state, const std::string& event);

}  // namespace delvewick::game
