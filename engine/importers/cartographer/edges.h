#pragma once

#include "engine/importers/cartographer/tile_sheet.h"

namespace delvewick::importers {

/// Whether an edge of this code lets anyone through, so that it is drawn between two floor cells.
bool is_way_through(int code);

/// Adds the edges, and the traps, switches and torches that are drawn on them. Needs the floor.
void add_edges(const TileSheet& sheet, ParsedMap& parsed);

/// The side of the cell that is drawn as a message, if any.
std::optional<Direction> message_side(const TileSheet& sheet, Cell cell);

}  // namespace delvewick::importers
