#pragma once

#include "engine/importers/sketch.h"

namespace delvewick::importers {

/// One floor of a Grid Cartographer map as it was drawn, with y growing south.
struct TileSheet {
  std::map<Cell, int> terrain;
  /// East and south edges only.
  std::map<EdgeId, Edge> edges;
  /// A note mentions wrapping, for which the format has no field.
  bool noted_as_wrapping = false;
};

/// Works out which cells are floor and whether the map wraps, and remarks on both.
void infer_floor(const TileSheet& sheet, FloorRule rule, Sketch& sketch);

}  // namespace delvewick::importers
