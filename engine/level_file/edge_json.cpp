#include "engine/level_file/edge_json.h"

#include "engine/level_file/trigger_json.h"

namespace delvewick {
namespace {

// In the order of DoorState.
constexpr auto door_state_names = names("open", "closed", "locked", "secret", "broken", "archway");

enum class EdgeKind { wall, door, gate };
constexpr auto names_of(EdgeKind) { return names("wall", "door", "gate"); }

JsonValue edge_entry(EdgeId id, const Edge& edge) {
  JsonValue entry = entry_at(id.cell).set("side", id.side);
  match(
      edge, [](Opening) {}, [&](const Wall&) { entry.set("kind", EdgeKind::wall); },
      [&](const Door& door) {
        entry.set("kind", EdgeKind::door).set("state", door_state_names[door.state.index()]);
      },
      [&](const Gate& gate) {
        entry.set("kind", EdgeKind::gate)
            .set_if(gate.open_if.empty() || !gate.switches.empty(), "switches", switch_list(gate.switches))
            .set_if(!gate.open_if.empty(), "open_if", gate.open_if.text())
            .set_optional("free_way", gate.free_way);
      });
  if (const auto* lock = door_in_state<Locked>(edge)) {
    entry.set("key", lock->key.name)
        .set_optional("free_way", lock->free_way)
        .set_if(lock->breakable, "breakable", true);
  }
  return entry.set_optional("one_way", one_way_of(edge));
}

std::optional<Direction> read_crossing(JsonNode entry, std::string_view field, Direction side) {
  const auto way = entry.find_as<Direction>(field);
  if (way && runs_east_west(*way) != runs_east_west(side)) {
    entry[field].fail(fmt::format("expected {} or {}, the directions that cross this edge", name_of(side),
                                  name_of(opposite(side))));
  }
  return way;
}

Door read_door(JsonNode entry, Direction side) {
  const std::array<DoorState, 6> states{Open{}, Closed{}, Locked{}, Secret{}, Broken{}, Archway{}};
  Door door{states[entry["state"].as_choice(door_state_names)], read_crossing(entry, "one_way", side)};
  if (is<Locked>(door.state)) {
    door.state = Locked{
        {entry["key"].as_name()}, read_crossing(entry, "free_way", side), entry.bool_or("breakable", false)};
  }
  if (door.one_way && is<Locked, Broken, Archway>(door.state)) {
    entry["one_way"].fail("only a wall, or a door that is closed, open or secret, can be one-way");
  }
  return door;
}

Edge read_edge(JsonNode entry, Direction side, bool reads_conditions) {
  switch (entry["kind"].as<EdgeKind>()) {
    case EdgeKind::wall:
      return Wall{read_crossing(entry, "one_way", side)};
    case EdgeKind::door:
      return read_door(entry, side);
    case EdgeKind::gate:
      return Gate{read_switches(entry), read_crossing(entry, "free_way", side),
                  reads_conditions ? read_condition(entry, "open_if") : Expression{}};
  }
  entry["kind"].fail("this kind of edge cannot be read");
}

}  // namespace

JsonValue edge_list(const Maze& maze) {
  return JsonValue::list(maze.built_edges(), [&](EdgeId id) { return edge_entry(id, maze.edge(id)); });
}

void read_edges(JsonNode level, Maze& maze, bool reads_conditions) {
  for (const JsonNode entry : level.items_of("edges")) {
    const EdgeId id{read_cell(entry, maze), entry["side"].as<Direction>()};
    Edge edge = read_edge(entry, id.side, reads_conditions);
    const Edge& present = maze.edge(id);
    if (present == edge) continue;
    if (!maze.joins_floors(id)) {
      entry.fail(fmt::format("the {} edge of {},{} needs floor on both sides", name_of(id.side), id.cell.x,
                             id.cell.y));
    }
    if (!is<Opening>(present)) entry.fail("this edge is already listed as something else");
    maze.set_edge(id, std::move(edge));
  }
}

}  // namespace delvewick
