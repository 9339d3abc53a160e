#pragma once

#include "engine/dungeon/trigger.h"
#include "game/scenes/words/phrases.h"

// A look that the phrases lack is called by its own name, so a mod's needs none.
namespace delvewick::scenes {

/// "Lever".
std::string trigger_name(const Phrases& phrases, std::string_view look);
/// "Pull the lever".
std::string trigger_prompt(const Phrases& phrases, std::string_view look);
/// "You pull the lever."
std::string trigger_report(const Phrases& phrases, std::string_view look, TriggerEvent event);

}  // namespace delvewick::scenes
