#pragma once

#include <map>
#include <set>

#include "engine/core/json_reader.h"
#include "engine/importers/import.h"

namespace delvewick::importers {

/// Keeps sums of coordinates far from overflow.
inline constexpr int farthest_coordinate = 1'000'000;

/// How clearly the source marks a cell as the start, clearest first.
enum class StartPriority : std::uint8_t { stated, entrance, stairs, side_entrance, outer_door };

struct WayIn {
  Feature feature;
  StartPriority priority = StartPriority::stairs;
};

/// A way from a cell to another floor, in the source's numbers.
struct ParsedLink {
  Cell from;
  int floor = 0;
  Cell to;
  /// If it is a pit, it is in plain sight.
  bool is_open = false;
};

/// How often one thing was met, and where.
struct Occurrences {
  std::size_t count = 0;
  std::set<Cell> cells;
};

/// A map in its source's coordinates, with y growing south: what every format is read into.
struct ParsedMap {
  std::set<Cell> floor;
  std::map<EdgeId, Edge> edges;
  /// Entrances and up stairs go in `ways_in` instead.
  std::vector<Feature> features;
  std::vector<WayIn> ways_in;
  std::vector<Area> rooms;
  std::vector<Prop> props;
  std::vector<Light> lights;
  /// The rectangle whose opposite borders meet, if the map wraps.
  std::optional<Area> wrap;
  bool has_lava = false;

  /// The source's numbers for this floor, and for all of them.
  int number = 0;
  std::vector<int> floors;
  std::vector<ParsedLink> links;
  /// Where links from other floors end.
  std::set<Cell> landings;
  /// If the map shows no way up, it is given one.
  bool needs_way_up = true;
  std::string title;

  std::vector<std::string> remarks;
  std::map<std::string, Occurrences> lost;
  std::map<std::string, Occurrences> assumed;

  /// Reports something that the level cannot hold.
  void report_loss(const std::string& what, std::size_t count = 1);
  void report_loss(const std::string& what, Cell cell);
  /// Reports a guess that was made where the source is ambiguous.
  void report_assumption(const std::string& what, Cell cell);
  /// Reports each field of `object` that is not one of `read`, so that none is dropped in silence.
  void report_unread_fields(JsonNode object, std::string_view owner, std::span<const std::string_view> read);

  /// Converts a door that filled a cell into an edge: the first of `sides` that has floor beyond it and no
  /// door yet.
  void place_door(Cell cell, std::span<const Direction> sides, const Edge& door);
};

// No format says what opens what, so locks share one key and gates one switch.
inline constexpr std::string_view common_key = "iron";
inline constexpr std::string_view common_switch = "lever";
Edge locked_door(std::string_view key = common_key, bool breakable = false);
Edge lowered_gate();
inline Edge door_that_is(DoorState state) { return Door{std::move(state), std::nullopt}; }
inline bool is_solid_wall(const Edge& edge) { return is<Wall>(edge) && !one_way_of(edge); }

int read_coordinate(JsonNode number);
Cell read_position(JsonNode entry);
Area bounds_of(const std::set<Cell>& cells);
/// The smallest area that holds both. The first may be empty.
Area covering(Area first, Area second);
inline Area area_of(Cell cell) { return {cell.x, cell.y, 1, 1}; }
/// What is wrong with an area that is wider or higher than a level can be.
std::optional<std::string> size_fault(Area area);
/// Refuses such an area.
void require_fit(JsonNode where, Area area);

ParsedMap read_grid_cartographer(JsonNode root, const ImportOptions& options);
ParsedMap read_gridmonger(std::string_view bytes, const ImportOptions& options);
ParsedMap read_watabou(JsonNode root);
ParsedMap read_donjon(JsonNode root);

}  // namespace delvewick::importers
