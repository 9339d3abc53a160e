#pragma once

#include "engine/core/json_reader.h"
#include "engine/core/json_writer.h"
#include "engine/dungeon/maze.h"

// Reading and writing cell coordinates in files.
namespace delvewick {

/// An object that starts with the cell's `x` and `y`.
JsonValue entry_at(Cell cell);
/// Reads `x` and `y`, which must lie inside the maze.
Cell read_cell(JsonNode entry, const Maze& maze);
/// Reads `x` and `y`, which must be floor.
Cell read_floor_cell(JsonNode entry, const Maze& maze);

/// `[x, y]`.
JsonValue pair_of(Cell cell);
/// Reads `[x, y]`, which must be floor.
Cell read_floor_pair(JsonNode pair, const Maze& maze);

/// One string for each row, with `letter_of(cell)` for each cell.
template <class LetterOf>
JsonValue rows_of(Area area, const LetterOf& letter_of) {
  JsonValue rows = JsonValue::list();
  for (int y = 0; y < area.height; ++y) {
    std::string row;
    for (int x = 0; x < area.width; ++x) row += letter_of(Cell{x, y});
    rows.push(row);
  }
  return rows;
}
/// Reads rows of exactly that size, made only of the `allowed` letters.
Grid<char> read_rows(JsonNode rows, int width, int height, std::string_view allowed);

JsonValue switch_list(const std::vector<SwitchId>& switches);
/// Reads an entry's `switches`, if it has any.
std::vector<SwitchId> read_switches(JsonNode entry);

}  // namespace delvewick
