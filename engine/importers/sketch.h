#pragma once

#include <map>
#include <set>

#include "engine/core/json_reader.h"
#include "engine/importers/import.h"

namespace delvewick::importers {

/// Keeps sums of coordinates far from overflow.
inline constexpr int farthest_coordinate = 1'000'000;

/// A map in its source's coordinates, with y growing south: what every format is read into.
struct Sketch {
  std::set<Cell> floor;
  std::map<EdgeId, Edge> edges;
  std::vector<Feature> features;
  std::vector<Area> rooms;
  bool wraps = false;

  std::vector<int> floors;
  std::vector<std::string> remarks;
  /// How many of each thing could not be carried over.
  std::map<std::string, int> lost;

  void lose(const std::string& what, std::size_t count = 1);
  /// Puts a door that was a whole cell on one of its edges: the first of `sides` that has floor
  /// beyond it and no door yet.
  void hang_door(Cell cell, std::span<const Direction> sides, const Edge& door);
};

// No format says what opens what, so all locks share one key and all gates one switch.
Edge locked_door();
Edge lowered_gate();
inline Edge door_that_is(DoorState state) { return Door{std::move(state), std::nullopt}; }

Cell read_position(JsonNode entry);
Area bounds_of(const std::set<Cell>& cells);
/// The smallest area that holds both. The first may be empty.
Area covering(Area first, Area second);
/// Refuses an area wider or higher than a level can be.
void require_fit(JsonNode where, Area area);

/// Crops the sketch to its floor and builds the level, adding to the sketch's losses.
Level build_level(Sketch& sketch, JsonNode root);

Sketch read_grid_cartographer(JsonNode root, const ImportOptions& options);
Sketch read_watabou(JsonNode root);
Sketch read_donjon(JsonNode root);

}  // namespace delvewick::importers
