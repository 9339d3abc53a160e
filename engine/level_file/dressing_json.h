#pragma once

#include "engine/dungeon/level.h"
#include "engine/level_file/cell_json.h"

// The level file's `dressing` and `ceilings`.
namespace delvewick {

bool has_dressing(const Level& level);
/// Rows like those of `cells`, with a letter in place of each `#` that is dressed.
JsonValue dressing_rows(const Level& level);
/// The level's maze must have been read.
void read_dressing(JsonNode root, Level& level);

bool has_ceilings(const Level& level);
/// Rectangles that do not overlap, each of one height.
JsonValue ceiling_list(const Level& level);
/// The level's dressing must have been read.
void read_ceilings(JsonNode root, Level& level);

}  // namespace delvewick
