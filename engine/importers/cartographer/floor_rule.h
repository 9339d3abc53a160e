#pragma once

#include "engine/importers/cartographer/tile_sheet.h"

namespace delvewick::importers {

/// Works out which cells are floor and whether the map wraps, and adds both to the report.
void infer_floor(const TileSheet& sheet, FloorRule rule, ParsedMap& parsed);

}  // namespace delvewick::importers
