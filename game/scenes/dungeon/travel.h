#pragma once

#include "game/rules/model/events.h"
#include "game/rules/routes/trips.h"
#include "game/scenes/context/navigator.h"
#include "game/scenes/context/view_context.h"

// Why Explore or travel has stopped, in words.
namespace delvewick::scenes {

std::string stop_message(const ViewContext& context, const game::Trip& trip, const game::Halt& halt);

/// The most important, and then the nearest, sight that is not in `before`.
std::optional<game::Sight> new_sight(const ViewContext& context, const std::set<game::Sight>& before);
std::string sight_message(const ViewContext& context, const game::Sight& sight);

/// Whether more happened than plain walking. Such events log their own messages, so none is added. Call it
/// before they are logged.
bool is_eventful(const ViewContext& context, const game::Events& events, bool is_attacking);

/// For a hero whom the step has hurt. Poison counts only once the hero is badly hurt. Empty if there is none.
std::string injury_message(const ViewContext& context, const CommandReport& report);

}  // namespace delvewick::scenes
