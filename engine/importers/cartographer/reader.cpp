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

RegionFloor choose_floor(JsonNode root, std::optional<int> wanted, ParsedMap& parsed) {
  std::map<int, RegionFloor> floors;
  for (const JsonNode region : root["regions"].items()) {
    if (!region.find("floors")) parsed.report_loss("regions without floors");
    for (const JsonNode floor : region.items_of("floors")) {
      const int index = read_coordinate(floor["index"]);
      const auto tiles = floor.find("tiles");
      if (!tiles || tiles->items_of("rows").empty()) continue;
      if (!floors.emplace(index, RegionFloor{region, floor}).second)
        parsed.report_loss("floors whose number an earlier region also uses");
    }
  }
  if (floors.empty()) root.fail("the map has no floor with anything drawn on it");
  std::string listed;
  for (const auto& [index, floor] : floors) {
    parsed.floors.push_back(index);
    listed += fmt::format("{}{}", listed.empty() ? "" : ", ", index);
  }
  const int index =
      wanted.value_or(std::ranges::min(parsed.floors, {}, [](int number) { return std::abs(number); }));
  if (!floors.contains(index)) root.fail(fmt::format("there is no floor {}; the map has {}", index, listed));
  parsed.number = index;
  return floors.at(index);
}

void remark_on_openers(ParsedMap& parsed) {
  const auto keys =
      std::ranges::count_if(parsed.features, [](const Feature& feature) { return is<Key>(feature.kind); });
  const auto switches =
      std::ranges::count_if(parsed.features, [](const Feature& feature) { return is<Switch>(feature.kind); });
  if (keys > 1 || switches > 1) {
    parsed.remarks.emplace_back(
        "the format does not say what opens what: any key opens every lock, and any switch every gate");
  }
}

}  // namespace

ParsedMap read_grid_cartographer(JsonNode root, const ImportOptions& options) {
  ParsedMap parsed;
  const RegionFloor chosen = choose_floor(root, options.floor, parsed);
  if (const std::string shape = chosen.region.name_or("grid_shape", "square"); shape != "square") {
    chosen.region["grid_shape"].fail(fmt::format("only square grids can be imported, not '{}'", shape));
  }
  const TileSheet sheet = read_sheet(chosen.region, chosen.floor, parsed);
  infer_floor(sheet, options.floor_rule, parsed);
  if (parsed.floor.empty()) {
    chosen.floor.fail(options.floor_rule == FloorRule::automatic
                          ? "no cell of this floor is painted as floor or enclosed by walls"
                          : "this floor rule finds no floor cells; try the other");
  }
  add_edges(sheet, parsed);
  add_markers(sheet, parsed);
  remark_on_openers(parsed);
  parsed.report_unread_fields(chosen.region, "the region",
                              names("floors", "setup", "grid_shape", "floor_count", "lowest_floor"));
  parsed.report_unread_fields(root, "the map", names("export", "regions"));
  return parsed;
}

}  // namespace delvewick::importers
