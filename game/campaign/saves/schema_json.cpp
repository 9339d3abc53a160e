#include "game/campaign/saves/schema_json.h"

#include <charconv>

#include "engine/core/text.h"
#include "engine/level_file/cell_json.h"

namespace delvewick::game::saves {

std::string hex_of(std::uint64_t bits) { return fmt::format("{:016x}", bits); }

std::uint64_t read_hex(JsonNode node) {
  const std::string digits = node.as_name();
  const char* end = digits.data() + digits.size();
  std::uint64_t bits = 0;
  if (digits.size() != 16 || std::from_chars(digits.data(), end, bits, 16).ptr != end) {
    node.fail("expected 16 hexadecimal digits");
  }
  return bits;
}

JsonValue marks_json(const Grid<bool>& marks) {
  return rows_of(marks.area(), [&](Cell cell) { return marks[cell] ? 'x' : '.'; });
}

Grid<bool> read_marks(JsonNode rows) {
  const std::vector<JsonNode> lines = rows.items();
  const std::size_t width = lines.empty() ? 0 : trimmed(lines.front().as_text()).size();
  if (std::max(width, lines.size()) > largest_maze_side) {
    rows.fail(fmt::format("past the limit of {0}x{0} cells", largest_maze_side));
  }
  const Grid<char> letters = read_rows(rows, static_cast<int>(width), static_cast<int>(lines.size()), "x.");
  Grid<bool> marks{letters.width(), letters.height()};
  for (const Cell cell : marks.area()) marks[cell] = letters[cell] == 'x';
  return marks;
}

Statuses read_status_names(JsonNode list) {
  Statuses statuses;
  for (const JsonNode item : list.items()) {
    const std::string name = item.as_name();
    if (name == name_of(Life::dead) || name == name_of(Life::ashes)) {
      statuses.life = std::max(statuses.life, item.as<Life>());
    } else {
      statuses.active.push_back({{name}});
    }
  }
  return statuses;
}

}  // namespace delvewick::game::saves
