#include <algorithm>
#include <cstdlib>

#include "engine/core/text.h"
#include "engine/importers/tile_sheet.h"

namespace delvewick::importers {
namespace {

constexpr int largest_code = 65535;

/// `side` is east or south.
Edge edge_for_code(int code, Direction side, Sketch& sketch) {
  switch (code) {
    case 1:
      return Wall{};
    case 2:
    case 33:
      return door_that_is(Closed{});
    case 3:
      return locked_door();
    case 4:
    case 29:
      return door_that_is(Secret{});
    case 5:
      return Door{Closed{}, opposite(side)};
    case 6:
      return Door{Secret{}, opposite(side)};
    case 7:
      return Wall{opposite(side)};
    case 8:
      return Door{Closed{}, side};
    case 9:
      return Door{Secret{}, side};
    case 10:
      return Wall{side};
    case 12:
      return door_that_is(Archway{});
    case 27:
      return lowered_gate();
    case 14:
    case 15:
    case 16:
      sketch.lose("trapped and half doors, now plain doors");
      return door_that_is(Closed{});
    case 28:
      sketch.lose("messages on edges, now plain walls");
      return Wall{};
    default:
      sketch.lose(fmt::format("edges of code {}, now plain walls", code));
      return Wall{};
  }
}

std::optional<FeatureKind> feature_for_marker(int marker) {
  switch (marker) {
    case 1:
    case 26:
      return StairsUp{};
    case 2:
    case 27:
    case 10:
      return StairsDown{};
    case 7:
    case 50:
      return Trap{TrapType::pit, {}};
    case 9:
      return Entrance{};
    case 11:
      return Spinner{};
    case 12:
    case 46:
    case 47:
    case 48:
      return Chest{};
    case 13:
      return Key{{"iron"}};
    case 15:
      return Switch{{"lever"}};
    default:
      return std::nullopt;
  }
}

std::string describe_marker(int marker) {
  if (marker == 4 || marker == 5) return "teleport markers, whose targets the format does not give";
  if (marker == 14) return "monster markers";
  return fmt::format("markers of code {}", marker);
}

/// Returns whether anything is drawn on the tile.
bool read_tile(JsonNode tile, Cell cell, TileSheet& sheet, Sketch& sketch) {
  if (tile.is_null()) return false;
  const int terrain = tile.int_or("t", 0, 0, largest_code);
  bool drawn = terrain != 0;
  if (drawn) sheet.terrain[cell] = terrain;
  for (const auto& [field, side] : {std::pair{"r", Direction::east}, {"b", Direction::south}}) {
    const int code = tile.int_or(field, 0, 0, largest_code);
    if (code == 0) continue;
    sheet.edges[{cell, side}] = edge_for_code(code, side, sketch);
    drawn = true;
  }
  const bool dark = tile.int_or("d", 0, 0, largest_code) != 0;
  if (dark) sketch.features.push_back({cell, Darkness{}});
  const int marker = tile.int_or("m", 0, 0, largest_code);
  if (const auto kind = feature_for_marker(marker)) {
    sketch.features.push_back({cell, *kind});
  } else if (marker != 0) {
    sketch.lose(describe_marker(marker));
  }
  return drawn || dark || marker != 0;
}

TileSheet read_sheet(JsonNode floor, bool y_grows_north, Sketch& sketch) {
  TileSheet sheet;
  Area drawn;
  const JsonNode tiles = floor["tiles"];
  for (const JsonNode row : tiles.items_of("rows")) {
    const int y = row["y"].as_int(-farthest_coordinate, farthest_coordinate);
    int x = tiles["bounds"]["x0"].as_int(-farthest_coordinate, farthest_coordinate) +
            row.int_or("start", 0, -farthest_coordinate, farthest_coordinate);
    for (const JsonNode tile : row.items_of("tdata")) {
      const Cell cell{x++, y_grows_north ? -y : y};
      if (read_tile(tile, cell, sheet, sketch)) drawn = covering(drawn, {cell.x, cell.y, 1, 1});
      // One row and one column may be padding.
      if (std::max(drawn.width, drawn.height) > largest_maze_side + 1) require_fit(floor, drawn);
    }
  }

  for (const JsonNode note : floor.items_of("notes")) {
    const std::string text = " " + plain_name(note.text_or("__data", "")) + " ";
    for (const std::string_view phrase :
         {"#wrap", " wraps ", " wraps.", "wraparound", "wrap-around", "wrap around"}) {
      sheet.noted_as_wrapping |= text.find(phrase) != std::string::npos;
    }
    sketch.lose("notes");
  }
  return sheet;
}

struct RegionFloor {
  JsonNode region;
  JsonNode floor;
  int index = 0;
};

RegionFloor choose_floor(JsonNode root, std::optional<int> wanted, Sketch& sketch) {
  std::map<int, RegionFloor> floors;
  for (const JsonNode region : root["regions"].items()) {
    for (const JsonNode floor : region.items_of("floors")) {
      const int index = floor["index"].as_int(-farthest_coordinate, farthest_coordinate);
      const auto tiles = floor.find("tiles");
      if (!tiles || tiles->items_of("rows").empty()) continue;
      if (!floors.emplace(index, RegionFloor{region, floor, index}).second) {
        sketch.lose("floors whose number an earlier region also uses");
      }
    }
  }
  if (floors.empty()) root.fail("the map has no floor with anything drawn on it");
  std::string listed;
  for (const auto& [index, floor] : floors) {
    sketch.floors.push_back(index);
    listed += fmt::format("{}{}", listed.empty() ? "" : ", ", index);
  }
  const int index =
      wanted.value_or(std::ranges::min(sketch.floors, {}, [](int number) { return std::abs(number); }));
  if (!floors.contains(index)) root.fail(fmt::format("there is no floor {}; the map has {}", index, listed));
  sketch.remarks.push_back(fmt::format("took floor {}; the map has {}", index, listed));
  return floors.at(index);
}

}  // namespace

Sketch read_grid_cartographer(JsonNode root, const ImportOptions& options) {
  Sketch sketch;
  const RegionFloor chosen = choose_floor(root, options.floor, sketch);
  if (const std::string shape = chosen.region.name_or("grid_shape", "square"); shape != "square") {
    chosen.region["grid_shape"].fail(fmt::format("only square grids can be imported, not '{}'", shape));
  }
  const auto setup = chosen.region.find("setup");
  const auto origin = setup ? setup->find("origin") : std::nullopt;
  const bool y_grows_north = origin && origin->as_choice(names("tl", "bl")) == 1;

  TileSheet sheet = read_sheet(chosen.floor, y_grows_north, sketch);
  infer_floor(sheet, options.floor_rule, sketch);
  if (sketch.floor.empty()) chosen.floor.fail("this floor rule finds no floor cells; try the other");
  sketch.edges = std::move(sheet.edges);
  return sketch;
}

}  // namespace delvewick::importers
