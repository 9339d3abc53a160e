#include "game/designer/adventure/floor_ends.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "engine/dungeon/floor_links.h"
#include "engine/proof/diagnosis.h"

namespace delvewick::designer {
namespace {

template <class Kind>
std::optional<Cell> locate_unlinked(const Level& level) {
  for (const Feature& feature : level.features) {
    if (is<Kind>(feature.kind) && link_of(feature.kind) == nullptr) return feature.cell;
  }
  return std::nullopt;
}

std::optional<Cell> farthest_bare_cell(const Level& level) {
  std::vector<Cell> cells = level.maze.floor_cells();
  std::erase_if(cells, [&](Cell cell) {
    return !level.features.at(cell).empty() || std::ranges::any_of(level.puzzles, [&](const Puzzle& puzzle) {
      return puzzle.area.contains(cell);
    });
  });
  if (cells.empty()) return std::nullopt;
  const Cell start = arrival(level);
  return std::ranges::max(cells, {},
                          [&](Cell cell) { return std::abs(cell.x - start.x) + std::abs(cell.y - start.y); });
}

template <class Old, class New>
void swap_feature(Level& level, Cell cell) {
  level.features.remove<Old>(cell);
  level.features.add(cell, New{});
}

}  // namespace

void fit_way_up(Level& level, std::vector<std::string>& news) {
  const std::optional<Cell> entrance = level.features.locate<Entrance>();
  if (level.depth > 1 && entrance) {
    swap_feature<Entrance, StairsUp>(level, *entrance);
    news.push_back(fmt::format("the entrance at {} became up stairs", place_name(*entrance)));
  }
  if (level.depth > 1 || entrance) return;
  if (const std::optional<Cell> stairs = locate_unlinked<StairsUp>(level)) {
    swap_feature<StairsUp, Entrance>(level, *stairs);
    news.push_back(fmt::format("the up stairs at {} became the entrance", place_name(*stairs)));
  } else if (const std::optional<Cell> cell = farthest_bare_cell(level)) {
    level.features.add(*cell, Entrance{});
    news.push_back(fmt::format("the entrance was put at {}", place_name(*cell)));
  }
}

void fit_goal(Level& level, bool is_last, std::vector<std::string>& news) {
  const std::optional<Cell> goal = level.features.locate<GoalItem>();
  const std::optional<Cell> stairs = locate_unlinked<StairsDown>(level);
  if (goal && stairs && is_last) {
    level.features.remove<StairsDown>(*stairs);
    news.push_back(fmt::format("the down stairs at {} went, since it is the last", place_name(*stairs)));
  } else if (goal && stairs) {
    level.features.remove<GoalItem>(*goal);
    news.push_back(fmt::format("the goal at {} went, since it is not the last", place_name(*goal)));
  } else if (goal && !is_last) {
    swap_feature<GoalItem, StairsDown>(level, *goal);
    news.push_back(fmt::format("the goal at {} became down stairs", place_name(*goal)));
  } else if (stairs && is_last) {
    swap_feature<StairsDown, GoalItem>(level, *stairs);
    news.push_back(fmt::format("the down stairs at {} became the goal", place_name(*stairs)));
  } else if (const std::optional<Cell> cell = is_last && !goal ? farthest_bare_cell(level) : std::nullopt) {
    level.features.add(*cell, GoalItem{});
    news.push_back(fmt::format("the goal was put at {}", place_name(*cell)));
  }
}

}  // namespace delvewick::designer
