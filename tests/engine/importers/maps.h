#pragma once

#include <gmock/gmock.h>

#include "engine/importers/import.h"

namespace delvewick::importers {

inline std::string cartographer(std::string_view origin, std::string_view rows, std::string_view notes = "") {
  return fmt::format(R"({{"regions": [{{"setup": {{"origin": "{}"}}, "floors": [
      {{"index": -1, "notes": [{}], "tiles": {{"bounds": {{"x0": -1}}, "rows": [{}]}}}}]}}]}})",
                     origin, notes, rows);
}

inline Import imported(const std::string& text, const ImportOptions& options = {}) {
  return or_throw(import_map(text, "map.json", options));
}

/// Matches a list in which some line contains these words.
inline auto mentions(const std::string& words) { return testing::Contains(testing::HasSubstr(words)); }

inline EdgeType east_of(const Level& level, Cell cell) {
  return type_of(level.maze.edge({cell, Direction::east}));
}

}  // namespace delvewick::importers
