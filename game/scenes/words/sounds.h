#pragma once

#include <string>

#include "game/content/content.h"
#include "game/rules/model/events.h"

namespace delvewick::scenes {

/// The name of the effect in assets/sound/effects; empty for a silent event.
std::string sound_of(const game::Content& content, const game::Event& event);

}  // namespace delvewick::scenes
