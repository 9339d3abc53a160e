#include "engine/dungeon/painted_districts.h"

#include <algorithm>
#include <utility>

namespace delvewick {

void paint_district(Level& level, Cell cell, std::string_view id) {
  if (!is_open_air(level, cell) || painted_district_at(level, cell) == id) return;
  if (level.district_map.width() == 0) level.district_map = {level.maze.width(), level.maze.height()};
  std::vector<std::string>& ids = level.painted_districts;
  if (!id.empty() && std::ranges::find(ids, id) == ids.end()) ids.emplace_back(id);
  level.district_map[cell] =
      static_cast<std::uint8_t>(id.empty() ? 0 : std::ranges::find(ids, id) - ids.begin() + 1);
}

bool tidy_districts(Level& level) {
  const Grid<std::uint8_t> numbers = std::exchange(level.district_map, {});
  const std::vector<std::string> ids = std::exchange(level.painted_districts, {});
  const auto paint_all = [&] {
    for (const Cell cell : numbers.area()) {
      if (numbers[cell] != 0) paint_district(level, cell, ids[numbers[cell] - 1]);
    }
  };
  // The first coat finds the districts that are in use, and the second numbers them in order.
  paint_all();
  std::ranges::sort(level.painted_districts);
  level.district_map = {};
  paint_all();
  return std::ssize(level.painted_districts) <= most_painted_districts;
}

}  // namespace delvewick
