#include "engine/maps/text_map.h"

#include <algorithm>
#include <array>

#include "engine/dungeon/fixtures.h"
#include "engine/looks/dressing_marks.h"
#include "engine/maps/puzzle_maps.h"

namespace delvewick {
namespace {

char edge_symbol(const Level& level, EdgeId id, const TextMapStyle& style) {
  if (is_shore(level, id)) return ' ';
  const char wall = runs_east_west(id.side) ? '|' : '-';
  switch (type_of(level.maze.edge(id))) {
    case EdgeType::opening:
      return ' ';
    case EdgeType::wall:
      return wall;
    case EdgeType::gate:
      return '"';
    case EdgeType::closed_door:
    case EdgeType::locked_door:
      return '+';
    case EdgeType::secret_door:
      return style.show_secrets ? '#' : wall;
    default:
      return '\'';
  }
}

char initial_of(std::string_view type) {
  const char first = type.empty() ? 'M' : type.front();
  return first >= 'a' && first <= 'z' ? static_cast<char>(first - 'a' + 'A') : 'M';
}

Cell spot_of(Cell cell) { return {2 * cell.x + 1, 2 * cell.y + 1}; }

void write_contents(const Level& level, const Looks& looks, const TextMapStyle& style, Grid<char>& sheet) {
  for (const Puzzle& puzzle : level.puzzles) write_puzzle(puzzle, sheet);
  for (const FloorItem& item : level.items) {
    const char plain = item.type == gold_item ? '$' : '*';
    sheet[spot_of(item.cell)] = style.item_symbol ? style.item_symbol(item.type) : plain;
  }
  for (const Trigger& trigger : level.triggers) {
    if (!trigger.look.empty() || style.show_secrets)
      sheet[spot_of(trigger.cell)] = looks.trigger(trigger.look, trigger.event()).glyph;
  }
  for (const Feature& feature : level.features) {
    const Look& look = looks.of(feature.kind);
    char& symbol = sheet[spot_of(feature.cell)];
    // Where a cell has several features, the earliest kind shows.
    if (&feature != level.features.at(feature.cell).data()) continue;
    if (!look.is_underfoot || symbol == '.' || symbol == '#') symbol = look.glyph;
  }
  for (const MonsterGroup& group : level.monsters) {
    sheet[spot_of(group.cell)] =
        style.monster_symbol ? style.monster_symbol(group.type) : initial_of(group.type);
  }
  if (style.party && level.maze.is_floor(*style.party)) sheet[spot_of(*style.party)] = '@';
}

/// The character for a position between cells, chosen from its neighbours.
std::string_view wall_piece(const Grid<char>& sheet, Cell spot, bool box_walls) {
  constexpr std::array<std::string_view, 16> pieces{" ", "│", "─", "└", "│", "│", "┌", "├",
                                                    "─", "┘", "─", "┴", "┐", "┤", "┬", "┼"};
  unsigned arms = 0;
  for (const Direction side : directions) {
    if (sheet.value_or(spot + side, ' ') != ' ') arms |= 1U << index_of(side);
  }
  if (box_walls || arms == 0) return pieces[arms];
  return pieces[arms] == "│" ? "|" : "-";
}

/// Posts between a puzzle's railings would read as walls.
bool is_inside_a_puzzle(const Level& level, Cell corner) {
  const Cell south_east{corner.x / 2, corner.y / 2};
  return std::ranges::any_of(level.puzzles, [&](const Puzzle& puzzle) {
    return puzzle.area.contains(south_east) && puzzle.area.contains(south_east - Cell{1, 1});
  });
}

std::string line_of(const Level& level, const Grid<char>& sheet, int y, bool box_walls) {
  std::string line;
  for (int x = 0; x < sheet.width(); ++x) {
    const char letter = sheet[{x, y}];
    if (x % 2 == 0 && y % 2 == 0) {
      line += is_inside_a_puzzle(level, {x, y}) ? " " : wall_piece(sheet, {x, y}, box_walls);
    } else if (box_walls && (letter == '-' || letter == '|')) {
      line += letter == '-' ? "─" : "│";
    } else {
      line += letter;
    }
  }
  line.erase(line.find_last_not_of(' ') + 1);
  return line;
}

}  // namespace

std::string text_map(const Level& level, const Looks& looks, const TextMapStyle& style) {
  const Maze& maze = level.maze;
  Grid<char> sheet{2 * maze.width() + 1, 2 * maze.height() + 1, ' '};
  for (const Cell cell : maze.area()) {
    if (!is_open_air(level, cell)) continue;
    const char floor = level.rooms.empty() || in_a_room(level, cell) ? '.' : '#';
    sheet[spot_of(cell)] = maze.is_floor(cell) ? floor : dressing_glyph(dressing_at(level, cell));
    for (const Direction side : directions)
      sheet[spot_of(cell) + side] = edge_symbol(level, {cell, side}, style);
  }
  write_contents(level, looks, style, sheet);

  std::string text;
  for (int y = 0; y < sheet.height(); ++y) text += line_of(level, sheet, y, style.box_walls) + '\n';
  return text;
}

}  // namespace delvewick
