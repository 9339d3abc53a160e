#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/geometry.h"
#include "engine/core/grid.h"

// The bytes of a Gridmonger map, read into plain data. Everything here throws a Failure on a damaged file.
namespace delvewick::importers {

/// The codes of one cell. It owns its north and west walls.
struct GmmCell {
  std::uint8_t floor = 0;
  std::uint8_t orientation = 0;
  std::uint8_t color = 0;
  std::uint8_t north = 0;
  std::uint8_t west = 0;
};

struct GmmLevel {
  /// With one more row and column than the level, for its south and east walls.
  Grid<GmmCell> cells;
  std::map<Cell, std::string> notes;
};

struct GmmPlace {
  /// From 0, in the order of the file.
  int level = 0;
  Cell cell;
};

/// Where stairs, a pit, a teleporter or a door to another level lead.
struct GmmLink {
  GmmPlace from;
  GmmPlace to;
};

/// It holds views of the file's bytes.
struct GmmFile {
  std::string_view title;
  /// Each is unpacked only when it is wanted.
  std::vector<std::string_view> levels;
  std::vector<GmmLink> links;
};

GmmFile read_gmm_file(std::string_view bytes);
GmmLevel read_gmm_level(std::string_view chunk);

}  // namespace delvewick::importers
