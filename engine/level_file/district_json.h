#pragma once

#include "engine/dungeon/level.h"
#include "engine/level_file/cell_json.h"

// The level file's `painted_districts` and `district_map`.
namespace delvewick {

/// Rows like those of `cells`, with the number of each painted cell's district.
JsonValue district_rows(const Level& level);
/// The level's dressing must have been read.
void read_painted_districts(JsonNode root, Level& level);

}  // namespace delvewick
