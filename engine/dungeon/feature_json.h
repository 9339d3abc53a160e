#pragma once

#include "engine/dungeon/cell_json.h"
#include "engine/dungeon/features.h"

namespace delvewick {

/// The level file's `features`.
JsonValue feature_list(const Features& features);

Features read_features(JsonNode level, const Maze& maze);

}  // namespace delvewick
