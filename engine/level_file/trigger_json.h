#pragma once

#include "engine/dungeon/trigger.h"
#include "engine/level_file/action_json.h"
#include "engine/level_file/cell_json.h"

namespace delvewick {

JsonValue trigger_list(const Triggers& triggers);
Triggers read_triggers(JsonNode level, const Maze& maze);

/// Reads the condition in an entry's `field`, if it has one.
Expression read_condition(JsonNode entry, std::string_view field);

}  // namespace delvewick
