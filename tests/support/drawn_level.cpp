#include "tests/support/drawn_level.h"

#include <algorithm>
#include <map>

namespace delvewick {
namespace {

Edge drawn_edge(char letter) {
  const std::map<char, Edge> edges{{' ', Opening{}},
                                   {'-', Wall{}},
                                   {'|', Wall{}},
                                   {'+', Door{Closed{}}},
                                   {'\'', Door{Open{}}},
                                   {'#', Door{Secret{}}},
                                   {'L', Door{Locked{{"iron"}}}},
                                   {'b', Door{Broken{}}},
                                   {'a', Door{Archway{}}},
                                   {'"', Gate{{{"lever"}}}}};
  return edges.at(letter);
}

FeatureKind drawn_feature(char letter) {
  const std::map<char, FeatureKind> features{
      {'E', Entrance{}},           {'<', StairsUp{}},    {'>', StairsDown{}},      {'&', GoalItem{}},
      {'^', Trap{TrapType::dart}}, {'k', Key{{"iron"}}}, {'s', Switch{{"lever"}}}, {'d', Darkness{}}};
  return features.at(letter);
}

}  // namespace

DrawnLevel::DrawnLevel(std::initializer_list<std::string_view> rows) {
  const auto letter_at = [&](Cell cell, Cell shift) {
    const std::string_view row = std::data(rows)[2 * cell.y + 1 + shift.y];
    const int column = 2 * cell.x + 1 + shift.x;
    return column < std::ssize(row) ? row[column] : ' ';
  };
  const auto widest = std::ranges::max(rows, {}, &std::string_view::size);
  Maze& maze = level.maze = Maze{static_cast<int>(widest.size() / 2), static_cast<int>(rows.size() / 2)};

  std::optional<Cell> marked;
  for (const Cell cell : maze.area()) {
    const char letter = letter_at(cell, {});
    if (letter == ' ') continue;
    if (const std::size_t dressing = std::string_view{" wlcpD"}.find(letter);
        dressing != std::string_view::npos) {
      set_dressing(level, cell, static_cast<Dressing>(dressing));
      continue;
    }
    maze.set_floor(cell);
    if (letter == '@') marked = cell;
    if (letter != '@' && letter != '.') level.features.add(cell, drawn_feature(letter));
  }
  for (const Cell cell : maze.floor_cells()) {
    for (const Direction side : {Direction::east, Direction::south}) {
      maze.set_edge({cell, side}, drawn_edge(letter_at(cell, offset_of(side))));
    }
  }
  party = marked.value_or(arrival(level));
}

}  // namespace delvewick
