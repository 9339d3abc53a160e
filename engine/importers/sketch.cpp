#include "engine/importers/sketch.h"

#include <algorithm>

namespace delvewick::importers {

void Sketch::lose(const std::string& what, std::size_t count) {
  if (count > 0) lost[what] += static_cast<int>(count);
}

void Sketch::hang_door(Cell cell, std::span<const Direction> sides, const Edge& door) {
  for (const Direction side : sides) {
    if (!floor.contains(cell + side) || edges.contains({cell + side, opposite(side)})) continue;
    if (edges.emplace(EdgeId{cell, side}, door).second) return;
  }
  lose("doors that lead nowhere");
}

Edge locked_door() { return door_that_is(Locked{{"iron"}, std::nullopt, false}); }

Edge lowered_gate() { return Gate{{SwitchId{"lever"}}, std::nullopt}; }

Cell read_position(JsonNode entry) {
  return {entry["x"].as_int(-farthest_coordinate, farthest_coordinate),
          entry["y"].as_int(-farthest_coordinate, farthest_coordinate)};
}

Area bounds_of(const std::set<Cell>& cells) {
  if (cells.empty()) return {};
  const auto [west, east] = std::ranges::minmax(cells, {}, &Cell::x);
  const int top = cells.begin()->y;
  return {west.x, top, east.x - west.x + 1, cells.rbegin()->y - top + 1};
}

Area covering(Area first, Area second) {
  if (first.width == 0) return second;
  const int x = std::min(first.x, second.x);
  const int y = std::min(first.y, second.y);
  return {x, y, std::max(first.x + first.width, second.x + second.width) - x,
          std::max(first.y + first.height, second.y + second.height) - y};
}

void require_fit(JsonNode where, Area area) {
  if (area.width <= largest_maze_side && area.height <= largest_maze_side) return;
  where.fail(fmt::format("the map spans at least {0}x{1} cells; the limit is {2}x{2}", area.width,
                         area.height, largest_maze_side));
}

Level build_level(Sketch& sketch, JsonNode root) {
  if (sketch.floor.empty()) root.fail("the map has no floor cells");
  const Area bounds = bounds_of(sketch.floor);
  require_fit(root, bounds);
  const Cell corner{bounds.x, bounds.y};

  Level level;
  level.theme = "catacombs";
  level.maze = Maze{bounds.width, bounds.height, sketch.wraps};
  for (const Cell cell : sketch.floor) level.maze.set_floor(cell - corner);
  for (const auto& [place, edge] : sketch.edges) {
    const EdgeId id{level.maze.wrapped(place.cell - corner), place.side};
    if (level.maze.joins_floors(id)) {
      level.maze.set_edge(id, edge);
    } else if (edge != Edge{Wall{}}) {
      sketch.lose("doors, gates and one-way walls without floor on both sides");
    }
  }
  for (const Feature& feature : sketch.features) {
    if (sketch.floor.contains(feature.cell)) {
      level.features.add(feature.cell - corner, feature.kind);
    } else {
      sketch.lose("markers off the floor");
    }
  }
  for (const Area room : sketch.rooms) {
    const Cell last{room.x + room.width - 1, room.y + room.height - 1};
    if (bounds.contains({room.x, room.y}) && bounds.contains(last)) {
      level.rooms.push_back({room.x - corner.x, room.y - corner.y, room.width, room.height});
    }
  }
  // Depth 1 has no up stairs.
  if (level.features.locate<StairsUp>()) level.depth = 2;
  return level;
}

}  // namespace delvewick::importers
