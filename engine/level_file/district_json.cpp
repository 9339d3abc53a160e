#include "engine/level_file/district_json.h"

#include "engine/core/paths.h"
#include "engine/dungeon/painted_districts.h"

namespace delvewick {

JsonValue district_rows(const Level& level) {
  return rows_of(level.maze.area(), [&](Cell cell) {
    const int number = level.district_map.value_or(cell, 0);
    return number == 0 ? '.' : static_cast<char>('0' + number);
  });
}

void read_painted_districts(JsonNode root, Level& level) {
  std::vector<std::string> ids;
  std::string letters = ".#";
  for (const JsonNode id : root.items_of("painted_districts")) {
    if (std::ssize(ids) == most_painted_districts)
      id.fail(fmt::format("past the limit of {} painted districts", most_painted_districts));
    ids.push_back(read_plain_name(id));
    letters += std::to_string(ids.size());
  }
  const auto rows = root.find("district_map");
  if (!rows) return;
  const Grid<char> map = read_rows(*rows, level.maze.width(), level.maze.height(), letters);
  for (const Cell cell : map.area()) {
    if (map[cell] != '.' && map[cell] != '#') paint_district(level, cell, ids[map[cell] - '1']);
  }
  tidy_districts(level);
}

}  // namespace delvewick
