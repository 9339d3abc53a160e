#include "engine/level_file/dressing_json.h"

#include "engine/dungeon/scenery_limits.h"

namespace delvewick {
namespace {

// In the order of Dressing, and then floor.
constexpr std::string_view dressing_letters = "#wlcpd.";
static_assert(dressing_letters.size() == count_of<Dressing> + 1);

// Bounds the work of reading, since each entry may cover the whole level.
constexpr std::int64_t most_cells_under_ceilings = std::int64_t{64} * largest_maze_side * largest_maze_side;

int ceiling_to_write(const Level& level, Cell cell) {
  return is_open_air(level, cell) ? level.ceilings.value_or(cell, 0) : 0;
}

/// As wide as it can be, and then as long.
Area rectangle_like(const Grid<int>& values, Cell corner) {
  const auto is_alike = [&](const Area& part) {
    for (const Cell cell : part) {
      if (values.value_or(cell, 0) != values[corner]) return false;
    }
    return true;
  };
  Area area{corner.x, corner.y, 1, 1};
  while (is_alike({area.x + area.width, area.y, 1, 1})) ++area.width;
  while (is_alike({area.x, area.y + area.height, area.width, 1})) ++area.height;
  return area;
}

}  // namespace

bool has_dressing(const Level& level) {
  for (const Cell cell : level.dressing.area()) {
    if (is_dressed(level, cell)) return true;
  }
  return false;
}

JsonValue dressing_rows(const Level& level) {
  return rows_of(level.maze.area(), [&](Cell cell) {
    return level.maze.is_floor(cell) ? '.' : dressing_letters[index_of(dressing_at(level, cell))];
  });
}

void read_dressing(JsonNode root, Level& level) {
  const auto rows = root.find("dressing");
  if (!rows) return;
  const Grid<char> letters = read_rows(*rows, level.maze.width(), level.maze.height(), dressing_letters);
  for (const Cell cell : letters.area()) {
    if (letters[cell] == '.' || letters[cell] == '#') continue;
    const auto dressing = static_cast<Dressing>(dressing_letters.find(letters[cell]));
    if (level.maze.is_floor(cell)) {
      rows->items()[cell.y].fail(fmt::format("{},{} is floor, and only a # in 'cells' can be dressed as {}",
                                             cell.x, cell.y, name_of(dressing)));
    }
    set_dressing(level, cell, dressing);
  }
}

bool has_ceilings(const Level& level) {
  for (const Cell cell : level.ceilings.area()) {
    if (ceiling_to_write(level, cell) != 0) return true;
  }
  return false;
}

JsonValue ceiling_list(const Level& level) {
  Grid<int> unwritten{level.ceilings.width(), level.ceilings.height()};
  for (const Cell cell : unwritten.area()) unwritten[cell] = ceiling_to_write(level, cell);
  JsonValue list = JsonValue::list();
  for (const Cell corner : unwritten.area()) {
    if (unwritten[corner] == 0) continue;
    const Area area = rectangle_like(unwritten, corner);
    list.push(entry_at(corner)
                  .set("width", area.width)
                  .set("height", area.height)
                  .set("tenths", unwritten[corner]));
    for (const Cell cell : area) unwritten[cell] = 0;
  }
  return list;
}

void read_ceilings(JsonNode root, Level& level) {
  std::int64_t covered = 0;
  for (const JsonNode entry : root.items_of("ceilings")) {
    const Cell corner = read_cell(entry, level.maze);
    const Area area{corner.x, corner.y, entry.int_or("width", 1, 1, level.maze.width() - corner.x),
                    entry.int_or("height", 1, 1, level.maze.height() - corner.y)};
    const int tenths = entry["tenths"].as_int(lowest_ceiling, highest_ceiling);
    covered += area.size();
    if (covered > most_cells_under_ceilings)
      entry.fail(
          fmt::format("the ceilings together are past the limit of {} cells", most_cells_under_ceilings));
    for (const Cell cell : area) {
      if (is_open_air(level, cell)) set_ceiling(level, cell, tenths);
    }
  }
}

}  // namespace delvewick
