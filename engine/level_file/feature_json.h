#pragma once

#include "engine/dungeon/features.h"
#include "engine/level_file/cell_json.h"

namespace delvewick {

/// The level file's `features`.
JsonValue feature_list(const Features& features);

Features read_features(JsonNode level, const Maze& maze);

JsonValue single_feature_entry(const Feature& feature);
Feature read_feature(JsonNode entry, const Maze& maze);

}  // namespace delvewick
