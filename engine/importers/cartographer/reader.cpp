#include <algorithm>
#include <cstdlib>

#include "engine/importers/cartographer/edges.h"
#include "engine/importers/cartographer/floor_rule.h"
#include "engine/importers/cartographer/markers.h"

namespace delvewick::importers {
namespace {

struct RegionFloor {
  JsonNode region;
  JsonNode floor;
};

RegionFloor choose_floor(JsonNode root, std::optional<int> wanted, Sketch& sketch) {
  std::map<int, RegionFloor> floors;
  for (const JsonNode region : root["regions"].items()) {
    if (!region.find("floors")) sketch.lose("regions without floors");
    for (const JsonNode floor : region.items_of("floors")) {
      const int index = read_coordinate(floor["index"]);
      const auto tiles = floor.find("tiles");
      if (!tiles || tiles->items_of("rows").empty()) continue;
      if (!floors.emplace(index, RegionFloor{region, floor}).second)
        sketch.lose("floors whose number an earlier region also uses");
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

void remark_on_openers(Sketch& sketch) {
  const auto keys =
      std::ranges::count_if(sketch.features, [](const Feature& feature) { return is<Key>(feature.kind); });
  const auto switches =
      std::ranges::count_if(sketch.features, [](const Feature& feature) { return is<Switch>(feature.kind); });
  if (keys > 1 || switches > 1) {
    sketch.remarks.emplace_back(
        "the format does not say what opens what: any key opens every lock, and any switch every gate");
  }
}

}  // namespace

Sketch read_grid_cartographer(JsonNode root, const ImportOptions& options) {
  Sketch sketch;
  const RegionFloor chosen = choose_floor(root, options.floor, sketch);
  if (const std::string shape = chosen.region.name_or("grid_shape", "square"); shape != "square") {
    chosen.region["grid_shape"].fail(fmt::format("only square grids can be imported, not '{}'", shape));
  }
  const TileSheet sheet = read_sheet(chosen.region, chosen.floor, sketch);
  infer_floor(sheet, options.floor_rule, sketch);
  if (sketch.floor.empty()) {
    chosen.floor.fail(options.floor_rule == FloorRule::automatic
                          ? "no cell of this floor is painted as floor or enclosed by walls"
                          : "this floor rule finds no floor cells; try the other");
  }
  add_edges(sheet, sketch);
  add_markers(sheet, sketch);
  remark_on_openers(sketch);
  sketch.lose_other_fields(chosen.region, "the region",
                           names("floors", "setup", "grid_shape", "floor_count", "lowest_floor"));
  sketch.lose_other_fields(root, "the map", names("export", "regions"));
  return sketch;
}

}  // namespace delvewick::importers
