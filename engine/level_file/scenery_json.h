#pragma once

#include "engine/dungeon/level.h"
#include "engine/level_file/cell_json.h"

// Entries of the level file's `props`, `lights` and `conditionals`.
namespace delvewick {

JsonValue prop_entry(const Prop& prop);
Prop read_prop(JsonNode entry, const Level& level);

JsonValue light_entry(const Light& light);
Light read_light(JsonNode entry, const Level& level, bool is_second_version);

JsonValue conditional_entry(const Conditional& conditional);
Conditional read_conditional(JsonNode entry, const Level& level);

}  // namespace delvewick
