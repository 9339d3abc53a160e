#pragma once

#include "engine/importers/cartographer/tile_sheet.h"

namespace delvewick::importers {

enum class Marker {
  none = 0,
  stairs_up = 1,
  stairs_down = 2,
  character = 3,
  teleport_source = 4,
  teleport_destination = 5,
  rotating_room = 6,
  open_pit = 7,
  entrance = 9,
  exit = 10,
  spinner = 11,
  open_chest = 12,
  key = 13,
  monster = 14,
  lever = 15,
  fountain = 16,
  pressure_plate = 19,
  lift = 21,
  message = 25,
  ladder_up = 26,
  ladder_down = 27,
  stairs_north = 34,
  stairs_east = 35,
  stairs_south = 36,
  stairs_west = 37,
  two_way_ladder = 44,
  closed_chest = 46,
  trapped_chest = 47,
  locked_chest = 48,
  covered_pit = 50,
  trapped_pit = 51,
  well = 52,
  sack = 66,
  shop = 98,
  skull = 104,
  bones = 105,
  signpost = 108,
  statue = 112,
  scroll = 130,
  spring = 136,
};

inline Marker marker_on(const SheetTile& tile) { return static_cast<Marker>(tile.marker); }

/// Whether the marker implies that its cell is floor.
bool stands_on_floor(Marker marker);

/// Adds what the markers, the darkness, the terrain and the notes stand for. Needs the floor.
void add_markers(const TileSheet& sheet, ParsedMap& parsed);

}  // namespace delvewick::importers
