#pragma once

#include "engine/importers/parsed_map.h"

namespace delvewick::importers {

inline constexpr int lava_terrain = 34;
inline constexpr int rock_terrain = 35;

/// What is drawn on one tile, in Grid Cartographer's codes. 0 is nothing.
struct SheetTile {
  int terrain = 0;
  int marker = 0;
  int east = 0;
  int south = 0;
  bool solid = false;
  bool dark = false;

  bool operator==(const SheetTile&) const = default;
};

/// One floor of a Grid Cartographer map as it was drawn, with y growing south.
struct TileSheet {
  int index = 0;
  bool y_grows_north = false;
  /// Only those with something on them.
  std::map<Cell, SheetTile> tiles;
  /// Several on one cell are joined, a line each.
  std::map<Cell, std::string> notes;
  bool noted_as_wrapping = false;

  SheetTile at(Cell cell) const;
  /// The code of any side of a cell.
  int edge(EdgeId id) const;
  /// Every drawn edge, as an east or a south side.
  std::vector<EdgeId> drawn_edges() const;
  std::string_view note_at(Cell cell) const;
  /// The cell at a place in the file's own coordinates.
  Cell cell_at(int x, int y) const { return {x, y_grows_north ? -y : y}; }
};

/// Anything that a `SheetTile` cannot hold is reported to `parsed` as lost.
TileSheet read_sheet(JsonNode region, JsonNode floor, ParsedMap& parsed);

}  // namespace delvewick::importers
