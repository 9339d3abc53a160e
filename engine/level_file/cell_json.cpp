#include "engine/level_file/cell_json.h"

#include "engine/core/text.h"

namespace delvewick {
namespace {

Cell expect_floor(Cell cell, JsonNode node, const Maze& maze) {
  if (!maze.is_floor(cell))
    node.fail(fmt::format("expected a floor cell, but {},{} is rock", cell.x, cell.y));
  return cell;
}

}  // namespace

JsonValue entry_at(Cell cell) { return JsonValue::object().set("x", cell.x).set("y", cell.y); }

Cell read_cell(JsonNode entry, const Maze& maze) {
  return {entry["x"].as_int(0, maze.width() - 1), entry["y"].as_int(0, maze.height() - 1)};
}

Cell read_floor_cell(JsonNode entry, const Maze& maze) {
  return expect_floor(read_cell(entry, maze), entry, maze);
}

JsonValue pair_of(Cell cell) { return JsonValue::list().push(cell.x).push(cell.y); }

Cell read_floor_pair(JsonNode pair, const Maze& maze) {
  const auto numbers = pair.items();
  if (numbers.size() != 2) pair.fail("expected [x, y]");
  return expect_floor({numbers[0].as_int(0, maze.width() - 1), numbers[1].as_int(0, maze.height() - 1)}, pair,
                      maze);
}

Grid<char> read_rows(JsonNode rows, int width, int height, std::string_view allowed) {
  const auto lines = rows.items();
  if (std::ssize(lines) != height) rows.fail(fmt::format("expected {} rows, found {}", height, lines.size()));
  Grid<char> letters{width, height};
  for (int y = 0; y < height; ++y) {
    const std::string row{trimmed(lines[y].as_text())};
    if (const auto stray = row.find_first_not_of(allowed); stray != std::string::npos) {
      lines[y].fail(
          fmt::format("expected only the characters \"{}\", found another at x = {}", allowed, stray));
    }
    if (std::ssize(row) != width)
      lines[y].fail(fmt::format("expected {} cells, found {}", width, row.size()));
    for (int x = 0; x < width; ++x) letters[{x, y}] = row[x];
  }
  return letters;
}

JsonValue switch_list(const std::vector<SwitchId>& switches) {
  return JsonValue::list(switches, [](const SwitchId& id) { return id.name; });
}

std::vector<SwitchId> read_switches(JsonNode entry) {
  std::vector<SwitchId> switches;
  for (const JsonNode id : entry.items_of("switches")) switches.push_back({id.as_name()});
  return switches;
}

}  // namespace delvewick
