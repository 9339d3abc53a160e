#pragma once

#include "game/rules/model/events.h"
#include "game/rules/routes/trips.h"
#include "game/scenes/context/view_context.h"

// Why Explore or travel has stopped, in words.
namespace delvewick::scenes {

std::string stop_message(const ViewContext& context, const game::Trip& trip, const game::Halt& halt);

/// For the most important sight that is not in `before`. Empty if there is none.
std::string new_sight_message(const ViewContext& context, const std::set<game::Sight>& before);

/// Whether more happened than plain walking. Such events log their own messages, so none is added.
bool is_eventful(const game::Events& events);

/// For a hero whom the step has hurt. Empty if there is none.
std::string injury_message(const ViewContext& context, const game::Events& events);

}  // namespace delvewick::scenes
