#pragma once

#include <string>

#include "game/rules/queries/event_view.h"
#include "game/scenes/words/narration.h"

namespace delvewick::scenes {

/// What an event's choice costs and its odds or, if it is closed, what it needs.
std::string terms_of_choice(const Narrator& narrator, const game::ChoiceView& choice);

}  // namespace delvewick::scenes
