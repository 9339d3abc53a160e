#include "engine/importers/sketch.h"

namespace delvewick::importers {
namespace {

enum class WatabouDoor {
  open,
  door,
  archway,
  entrance,
  portcullis,
  double_door,
  secret,
  barred,
  stairs_down,
  steps
};

Direction read_heading(JsonNode dir) {
  const Cell offset = read_position(dir);
  for (const Direction way : directions) {
    if (offset_of(way) == offset) return way;
  }
  dir.fail("expected one step north, east, south or west");
}

void read_watabou_door(JsonNode entry, Sketch& sketch) {
  const Cell cell = read_position(entry);
  const Direction heading = read_heading(entry["dir"]);
  // The near edge comes first, so that no alcove gives a secret door away.
  const auto hang = [&](const Edge& door) {
    sketch.hang_door(cell, std::array{opposite(heading), heading}, door);
  };
  const int type = entry.int_or("type", 0, 0, 9999);
  switch (static_cast<WatabouDoor>(type)) {
    case WatabouDoor::open:
      break;
    case WatabouDoor::door:
    case WatabouDoor::double_door:
      hang(door_that_is(Closed{}));
      break;
    case WatabouDoor::archway:
      hang(door_that_is(Archway{}));
      break;
    case WatabouDoor::entrance:
      sketch.features.push_back({cell, Entrance{}});
      break;
    case WatabouDoor::portcullis:
      hang(lowered_gate());
      break;
    case WatabouDoor::secret:
      hang(door_that_is(Secret{}));
      break;
    case WatabouDoor::barred:
      hang(locked_door());
      break;
    case WatabouDoor::stairs_down:
      sketch.features.push_back({cell, StairsDown{}});
      break;
    case WatabouDoor::steps:
      sketch.lose("steps within the level, now flat floor");
      break;
    default:
      sketch.lose(fmt::format("doors of unknown type {}, now open", type));
  }
}

}  // namespace

Sketch read_watabou(JsonNode root) {
  Sketch sketch;
  // Real maps hardly overlap at all; thousands of large rectangles would take minutes to lay.
  constexpr int most_cells_laid = 16 * largest_maze_side * largest_maze_side;
  int cells_laid = 0;
  Area bounds;
  for (const JsonNode rect : root["rects"].items()) {
    const Cell corner = read_position(rect);
    const Area area{corner.x, corner.y, rect["w"].as_int(1, farthest_coordinate),
                    rect["h"].as_int(1, farthest_coordinate)};
    bounds = covering(bounds, area);
    require_fit(rect, bounds);
    cells_laid += area.width * area.height;
    if (cells_laid > most_cells_laid)
      rect.fail(fmt::format("the rectangles pass the limit of {} cells in all", most_cells_laid));
    for (const Cell cell : area) sketch.floor.insert(cell);
    if (area.width > 1 && area.height > 1) sketch.rooms.push_back(area);
    if (rect.bool_or("rotunda", false)) sketch.lose("the curves of round rooms, now square");
  }
  for (const JsonNode door : root.items_of("doors")) read_watabou_door(door, sketch);
  sketch.lose("notes", root.items_of("notes").size());
  sketch.lose("columns", root.items_of("columns").size());
  sketch.lose("cells of water", root.items_of("water").size());
  return sketch;
}

}  // namespace delvewick::importers
