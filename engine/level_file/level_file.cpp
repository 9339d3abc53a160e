#include "engine/level_file/level_file.h"

#include <algorithm>

#include "engine/core/json_peek.h"
#include "engine/core/paths.h"
#include "engine/core/text.h"
#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/wiring.h"
#include "engine/level_file/district_json.h"
#include "engine/level_file/dressing_json.h"
#include "engine/level_file/edge_json.h"
#include "engine/level_file/feature_json.h"
#include "engine/level_file/occupant_json.h"
#include "engine/level_file/puzzle_json.h"
#include "engine/level_file/scenery_json.h"
#include "engine/level_file/trigger_json.h"

namespace delvewick {
namespace {

// It added triggers, conditions, links, the district, dressing, ceilings, and the height and power of lights.
constexpr int second_level_version = 2;

bool needs_second_version(const Level& level) {
  const auto is_tuned = [](const Light& light) { return light.height || light.power; };
  return has_scripts(level) || has_links(level) || !level.district.empty() || has_dressing(level) ||
         has_ceilings(level) || !level.conditionals.empty() || !level.set_pieces.empty() ||
         !level.patterns.empty() || !level.puzzles.empty() || !level.painted_districts.empty() ||
         std::ranges::any_of(level.lights, is_tuned);
}

JsonValue room_entry(const Area& room) {
  return entry_at({room.x, room.y}).set("width", room.width).set("height", room.height);
}

Area read_room(JsonNode entry, const Maze& maze) {
  const Cell corner = read_cell(entry, maze);
  return {corner.x, corner.y, entry["width"].as_int(1, maze.width() - corner.x),
          entry["height"].as_int(1, maze.height() - corner.y)};
}

int read_side_length(JsonNode node) {
  const auto length = node.as_int64(1, std::int64_t{1} << 53);
  if (length > largest_maze_side) {
    node.fail(fmt::format("{0} is past the limit of {1}x{1} cells", length, largest_maze_side));
  }
  return static_cast<int>(length);
}

void check_size(JsonNode root) {
  for (const char* side : {"width", "height"}) {
    const auto length = root.find(side);
    if (!length) continue;
    // Check the version first: a newer version may have other size limits, so its size is not the real
    // problem.
    root.expect_format(level_format, level_version);
    read_side_length(*length);
  }
}

Maze read_maze(JsonNode root, bool reads_conditions) {
  const int width = read_side_length(root["width"]);
  const int height = read_side_length(root["height"]);
  Maze maze{width, height, root.bool_or("wrap", false)};
  const Grid<char> cells = read_rows(root["cells"], width, height, "#.");
  for (const Cell cell : maze.area()) {
    if (cells[cell] == '.') maze.set_floor(cell);
  }
  if (maze.floor_cells().empty()) root["cells"].fail("expected at least one floor cell");
  read_edges(root, maze, reads_conditions);
  return maze;
}

Grid<std::uint8_t> read_zones(JsonNode rows, const Maze& maze) {
  const Grid<char> digits = read_rows(rows, maze.width(), maze.height(), "0123456789");
  Grid<std::uint8_t> zones{maze.width(), maze.height()};
  for (const Cell cell : maze.area()) zones[cell] = static_cast<std::uint8_t>(digits[cell] - '0');
  return zones;
}

template <class Entry>
std::vector<Entry> read_entries(JsonNode root, std::string_view field, const Maze& maze,
                                Entry (*read)(JsonNode, const Maze&)) {
  std::vector<Entry> entries;
  for (const JsonNode entry : root.items_of(field)) entries.push_back(read(entry, maze));
  return entries;
}

}  // namespace

JsonValue level_json(const Level& level) {
  const Maze& maze = level.maze;
  const auto danger_digit = [&](Cell cell) { return static_cast<char>('0' + level.zones[cell]); };
  return JsonValue::document(level_format, needs_second_version(level) ? second_level_version : 1)
      .set("seed", level.seed)
      .set("depth", level.depth)
      .set("theme", level.theme)
      .set_if(!level.district.empty(), "district", level.district)
      .set("preset", level.preset)
      .set_if(!level.patterns.empty(), "patterns", JsonValue::list(level.patterns, std::identity{}))
      .set_if(!level.set_pieces.empty(), "set_pieces", JsonValue::list(level.set_pieces, std::identity{}))
      .set("width", maze.width())
      .set("height", maze.height())
      .set("wrap", maze.wraps())
      .set("cells", rows_of(maze.area(), [&](Cell cell) { return maze.is_floor(cell) ? '.' : '#'; }))
      .set_if(has_dressing(level), "dressing", dressing_rows(level))
      .set_if(!level.painted_districts.empty(), "painted_districts",
              JsonValue::list(level.painted_districts, std::identity{}))
      .set_if(!level.painted_districts.empty(), "district_map", district_rows(level))
      .set("edges", edge_list(maze))
      .set("features", feature_list(level.features))
      .set_if(!level.triggers.empty(), "triggers", trigger_list(level.triggers))
      .set_if(!level.puzzles.empty(), "puzzles", puzzle_list(level.puzzles))
      .set("rooms", JsonValue::list(level.rooms, room_entry))
      .set_if(has_ceilings(level), "ceilings", ceiling_list(level))
      .set("monsters", JsonValue::list(level.monsters, monster_entry))
      .set("items", JsonValue::list(level.items, item_entry))
      .set("props", JsonValue::list(level.props, prop_entry))
      .set("lights", JsonValue::list(level.lights, light_entry))
      .set_if(!level.conditionals.empty(), "conditionals",
              JsonValue::list(level.conditionals, conditional_entry))
      .set_if(level.zones.width() > 0, "zones", rows_of(level.zones.area(), danger_digit));
}

Level read_level(JsonNode root) {
  const bool is_second_version = root.expect_format(level_format, level_version) >= second_level_version;
  Level level;
  level.seed = root.text_or("seed", "");
  level.depth = root.int_or("depth", level.depth, 1, greatest_depth);
  if (const auto theme = root.find("theme")) level.theme = read_plain_name(*theme);
  level.preset = plain_name(root.text_or("preset", ""));
  level.maze = read_maze(root, is_second_version);
  level.features = read_features(root, level.maze);
  if (is_second_version) {
    level.triggers = read_triggers(root, level.maze);
    level.district = plain_name(root.text_or("district", ""));
    read_dressing(root, level);
    read_ceilings(root, level);
    read_painted_districts(root, level);
    level.puzzles = read_puzzles(root, level.maze);
    for (const JsonNode id : root.items_of("patterns")) level.patterns.push_back(id.as_name());
    for (const JsonNode id : root.items_of("set_pieces")) level.set_pieces.push_back(id.as_name());
    for (const JsonNode entry : root.items_of("conditionals"))
      level.conditionals.push_back(read_conditional(entry, level));
  }
  level.rooms = read_entries(root, "rooms", level.maze, read_room);
  level.monsters = read_entries(root, "monsters", level.maze, read_monster_group);
  level.items = read_entries(root, "items", level.maze, read_floor_item);
  for (const JsonNode entry : root.items_of("props")) level.props.push_back(read_prop(entry, level));
  for (const JsonNode entry : root.items_of("lights"))
    level.lights.push_back(read_light(entry, level, is_second_version));
  if (const auto zones = root.find("zones")) level.zones = read_zones(*zones, level.maze);
  return level;
}

Result<Level> parse_level(std::string text, const std::string& source, Warnings& warnings) {
  // Check the size before the full parse, which can take a second for a level far past the limit.
  return catching([&] { peek_at_json(text, source, check_size); }).and_then([&] {
    return read_json(std::move(text), source, warnings, read_level);
  });
}

Result<Level> load_level(const std::filesystem::path& path, Warnings& warnings) {
  return read_text_file(path).and_then(
      [&](std::string text) { return parse_level(std::move(text), utf8_of(path), warnings); });
}

Result<> save_level(const std::filesystem::path& path, const Level& level) {
  return write_file(path, level_json(level).pretty_text());
}

}  // namespace delvewick
