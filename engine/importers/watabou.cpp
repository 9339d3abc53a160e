#include <cmath>

#include "engine/importers/parsed_map.h"
#include "engine/importers/prose.h"

namespace delvewick::importers {
namespace {

/// The key that the notes mention. It opens the door with the keyhole, but not barred doors.
constexpr std::string_view keyhole_key = "silver";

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

struct DoorCell {
  Cell cell;
  Direction heading = Direction::north;
  WatabouDoor type = WatabouDoor::open;
};

struct RoomNote {
  std::optional<Cell> cell;
  std::string text;
};

void read_rects(JsonNode root, ParsedMap& parsed) {
  // A limit on overlapping rooms. Real maps hardly overlap, but thousands of large rectangles would take
  // minutes to fill.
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
    for (const Cell cell : area) parsed.floor.insert(cell);
    if (area.width > 1 && area.height > 1) parsed.rooms.push_back(area);
    if (rect.bool_or("rotunda", false))
      parsed.report_loss("the curves of round rooms, now square", area.centre());
    parsed.report_unread_fields(rect, "rooms", names("x", "y", "w", "h", "rotunda"));
  }
}

Direction read_heading(JsonNode dir) {
  const Cell offset = read_position(dir);
  for (const Direction way : directions) {
    if (offset_of(way) == offset) return way;
  }
  dir.fail("expected one step north, east, south or west");
}

std::vector<DoorCell> read_door_cells(JsonNode root, ParsedMap& parsed) {
  std::vector<DoorCell> doors;
  for (const JsonNode entry : root.items_of("doors")) {
    doors.push_back({read_position(entry), read_heading(entry["dir"]),
                     static_cast<WatabouDoor>(entry.int_or("type", 0, 0, 9999))});
    parsed.report_unread_fields(entry, "doors", names("x", "y", "dir", "type"));
  }
  return doors;
}

/// The cell that holds a point. Notes and columns lie between cells as well as in them.
std::optional<Cell> cell_under(JsonNode point) {
  if (!point.is_object() || !point.find("x")) return std::nullopt;
  const auto whole = [&](std::string_view axis) {
    return static_cast<int>(std::floor(point[axis].as_number(-farthest_coordinate, farthest_coordinate)));
  };
  return Cell{whole("x"), whole("y")};
}

void report_loss_at(ParsedMap& parsed, const std::string& what, std::optional<Cell> cell) {
  if (cell) {
    parsed.report_loss(what, *cell);
  } else {
    parsed.report_loss(what);
  }
}

std::vector<RoomNote> read_room_notes(JsonNode root) {
  std::vector<RoomNote> notes;
  for (const JsonNode note : root.items_of("notes")) {
    const auto place = note.find("pos");
    notes.push_back({place ? cell_under(*place) : std::nullopt, note.text_or("text", "")});
  }
  return notes;
}

/// For each floor cell, the double door that is the shortest walk away.
std::map<Cell, Cell> nearest_double_doors(const std::vector<DoorCell>& doors, const ParsedMap& parsed) {
  std::map<Cell, Cell> nearest;
  std::vector<Cell> pending;
  for (const DoorCell& door : doors) {
    if (door.type == WatabouDoor::double_door && nearest.emplace(door.cell, door.cell).second)
      pending.push_back(door.cell);
  }
  for (std::size_t next = 0; next < pending.size(); ++next) {
    const Cell door = nearest.at(pending[next]);
    for (const Direction side : directions) {
      const Cell cell = pending[next] + side;
      if (parsed.floor.contains(cell) && nearest.emplace(cell, door).second) pending.push_back(cell);
    }
  }
  return nearest;
}

/// The double doors that have a keyhole, according to the notes.
std::set<Cell> find_locks(const std::vector<DoorCell>& doors, const std::vector<RoomNote>& notes,
                          ParsedMap& parsed) {
  const std::map<Cell, Cell> nearest = nearest_double_doors(doors, parsed);
  std::set<Cell> locks;
  bool lock_all = false;
  for (const RoomNote& note : notes) {
    const WordList words{note.text};
    if (!words.has_any({"keyhole", "keyholes"})) continue;
    const auto door = note.cell ? nearest.find(*note.cell) : nearest.end();
    if (door == nearest.end()) {
      lock_all = true;
      continue;
    }
    locks.insert(door->second);
    if (words.has("keyholes"))
      parsed.report_loss("a lock's need for several keys: any one opens it", door->second);
  }
  for (const DoorCell& door : doors) {
    if (lock_all && door.type == WatabouDoor::double_door) locks.insert(door.cell);
  }
  return locks;
}

void add_door_cell(const DoorCell& door, bool has_keyhole, ParsedMap& parsed) {
  const Cell cell = door.cell;
  // Prefer the near edge, so that an alcove does not reveal a secret door.
  const auto hang = [&](const Edge& edge) {
    parsed.place_door(cell, std::array{opposite(door.heading), door.heading}, edge);
  };
  switch (door.type) {
    case WatabouDoor::open:
      break;
    case WatabouDoor::door:
      hang(door_that_is(Closed{}));
      break;
    case WatabouDoor::double_door:
      hang(has_keyhole ? locked_door(keyhole_key) : door_that_is(Closed{}));
      break;
    case WatabouDoor::archway:
      hang(door_that_is(Archway{}));
      break;
    case WatabouDoor::entrance:
      parsed.ways_in.push_back(
          {{cell, Entrance{}}, cell == Cell{} ? StartPriority::stated : StartPriority::side_entrance});
      break;
    case WatabouDoor::portcullis:
      hang(lowered_gate());
      break;
    case WatabouDoor::secret:
      hang(door_that_is(Secret{}));
      break;
    case WatabouDoor::barred:
      hang(locked_door());
      parsed.report_assumption("barred doors are locks", cell);
      break;
    case WatabouDoor::stairs_down:
      parsed.features.push_back({cell, StairsDown{}});
      break;
    case WatabouDoor::steps:
      parsed.report_loss("steps within the level, now flat floor", cell);
      break;
    default:
      parsed.report_loss(fmt::format("doors of unknown type {}, now open", static_cast<int>(door.type)),
                         cell);
  }
}

void add_things_named(Cell cell, const WordList& words, ParsedMap& parsed) {
  if (words.has("key") && !words.has_any({"keyhole", "keyholes"})) {
    parsed.features.push_back({cell, Key{{std::string{keyhole_key}}}});
    parsed.report_assumption("a key lies where a note names one", cell);
  }
  if (words.has("chest")) {
    parsed.features.push_back({cell, Chest{}});
    parsed.report_assumption("an empty chest stands where a note names a chest", cell);
  }
  if (words.has("fountain")) {
    parsed.features.push_back({cell, Fountain{.dry = words.has_any({"dry", "dried"})}});
    parsed.report_assumption("a fountain stands where a note names one", cell);
  }
  if (words.has("statue")) parsed.props.push_back({cell, "statue", std::nullopt});
}

}  // namespace

ParsedMap read_watabou(JsonNode root) {
  ParsedMap parsed;
  read_rects(root, parsed);
  const std::vector<DoorCell> doors = read_door_cells(root, parsed);
  const std::vector<RoomNote> notes = read_room_notes(root);
  const std::set<Cell> locks = find_locks(doors, notes, parsed);
  for (const DoorCell& door : doors) add_door_cell(door, locks.contains(door.cell), parsed);
  for (const RoomNote& note : notes) {
    if (note.cell) add_things_named(*note.cell, WordList{note.text}, parsed);
    report_loss_at(parsed, "the text of notes", note.cell);
  }
  for (const JsonNode column : root.items_of("columns"))
    report_loss_at(parsed, "columns", cell_under(column));
  for (const JsonNode water : root.items_of("water"))
    report_loss_at(parsed, "cells of water", cell_under(water));
  parsed.report_unread_fields(root, "the map",
                              names("version", "rects", "doors", "notes", "columns", "water"));
  return parsed;
}

}  // namespace delvewick::importers
