#pragma once

#include "engine/looks/looks.h"
#include "game/scenes/words/phrases.h"

// A row's words are phrases such as "looks.lever.prompt". Those that it lacks are made from the look's id.
namespace delvewick::scenes {

/// "Lever".
std::string trigger_name(const Phrases& phrases, std::string_view look);
/// "Pull the lever".
std::string trigger_prompt(const Phrases& phrases, std::string_view look);
/// "You pull the lever."
std::string trigger_report(const Phrases& phrases, const Looks& looks, std::string_view look,
                           TriggerEvent event);

}  // namespace delvewick::scenes
