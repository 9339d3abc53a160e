#pragma once

#include "engine/importers/cartographer/tile_sheet.h"

namespace delvewick::importers {

/// Works out which cells are floor and whether the map wraps, and remarks on both.
void infer_floor(const TileSheet& sheet, FloorRule rule, ParsedMap& parsed);

}  // namespace delvewick::importers
