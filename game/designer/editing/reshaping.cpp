#include "game/designer/editing/reshaping.h"

#include <algorithm>

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/painted_districts.h"
#include "game/designer/editing/things.h"

namespace delvewick::designer {

Level blank_level() {
  constexpr Area room{9, 10, 6, 4};
  Level level{.maze = {24, 24}, .rooms = {room}};
  for (const Cell cell : room) level.maze.set_floor(cell);
  level.features.add({10, 11}, way_up_for(level.depth));
  level.features.add({13, 12}, StairsDown{});
  return level;
}

FeatureKind way_up_for(int depth) { return depth == 1 ? FeatureKind{Entrance{}} : FeatureKind{StairsUp{}}; }

Level at_depth(Level level, int depth) {
  const int old_depth = level.depth;
  level.depth = std::clamp(depth, 1, greatest_depth);
  revise_features(level, [&](Feature& feature) {
    if (link_of(feature.kind) != nullptr) {
      int& end = (*link_slot(feature.kind))->depth;
      end = std::clamp(end + level.depth - old_depth, 1, greatest_depth);
    } else if (is<Entrance, StairsUp>(feature.kind)) {
      feature.kind = way_up_for(level.depth);
    }
    return true;
  });
  return level;
}

Result<Level> resized(const Level& level, int width, int height, bool wraps) {
  if (std::min(width, height) < 1 || std::max(width, height) > largest_maze_side)
    return failure("Each side must be from 1 to {} cells.", largest_maze_side);
  Level result = level;
  result.maze = {width, height, wraps};
  for (const Cell cell : level.maze.floor_cells()) result.maze.set_floor(cell);
  if (result.maze.floor_cells().empty()) return failure("A level needs some floor.");
  for (const EdgeId id : level.maze.built_edges()) {
    if (result.maze.beyond(id) == level.maze.beyond(id)) result.maze.set_edge(id, level.maze.edge(id));
  }
  if (level.zones.width() > 0) {
    result.zones = {width, height};
    for (const Cell cell : result.maze.area()) result.zones[cell] = level.zones.value_or(cell, 0);
  }
  result.dressing = {};
  result.ceilings = {};
  for (const Cell cell : level.maze.area()) {
    set_dressing(result, cell, dressing_at(level, cell));
    set_ceiling(result, cell, level.ceilings.value_or(cell, 0));
  }
  tidy_districts(result);
  for (Area& room : result.rooms) {
    room.width = std::min(room.width, width - room.x);
    room.height = std::min(room.height, height - room.y);
  }
  return result;
}

}  // namespace delvewick::designer
