#pragma once

#include "engine/level_file/cell_json.h"

namespace delvewick {

/// The level file's `edges`.
JsonValue edge_list(const Maze& maze);

/// Builds the level's `edges` in a maze whose cells are already in place.
void read_edges(JsonNode level, Maze& maze, bool reads_conditions);

}  // namespace delvewick
