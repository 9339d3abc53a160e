#include "game/designer/rolling/tunnels.h"

#include <algorithm>

namespace delvewick::designer {

std::vector<EdgeId> border_of(const Area& area) {
  std::vector<EdgeId> border;
  for (const Cell cell : area) {
    for (const Direction side : directions) {
      if (!area.contains(cell + side)) border.push_back({cell, side});
    }
  }
  return border;
}

std::vector<EdgeId> ways_out_of(const Maze& maze, const Area& area) {
  std::vector<EdgeId> ways = border_of(area);
  std::erase_if(ways, [&](EdgeId id) { return maze.edge(id) == Edge{Wall{}}; });
  return ways;
}

void dig_walled(Level& level, Cell cell) {
  if (level.maze.is_floor(cell)) return;
  level.maze.set_floor(cell);
  for (const Direction side : directions) level.maze.set_edge({cell, side}, Wall{});
}

std::vector<EdgeId> find_tunnel(const Level& level, std::span<const EdgeId> exits,
                                std::span<const Area> avoided, const std::function<bool(Cell)>& is_wanted) {
  Grid<std::optional<EdgeId>> came_by{level.maze.width(), level.maze.height()};
  std::vector<EdgeId> pending{exits.begin(), exits.end()};
  for (std::size_t next = 0; next < pending.size(); ++next) {
    const EdgeId step = pending[next];
    const Cell cell = step.cell + step.side;
    if (!came_by.contains(cell) || came_by[cell] || is_dressed(level, cell) ||
        std::ranges::any_of(avoided, [&](const Area& area) { return area.contains(cell); }))
      continue;
    if (!level.maze.is_floor(cell)) {
      came_by[cell] = step;
      // Straight on first, so that a tunnel has few bends.
      for (const Direction side : {step.side, left_of(step.side), right_of(step.side)})
        pending.push_back({cell, side});
    } else if (is_wanted(cell)) {
      std::vector<EdgeId> steps{step};
      while (came_by[steps.back().cell]) steps.push_back(*came_by[steps.back().cell]);
      std::ranges::reverse(steps);
      return steps;
    }
  }
  return {};
}

void dig_tunnel(Level& level, std::span<const EdgeId> steps, const Edge& door) {
  for (const EdgeId step : steps) {
    dig_walled(level, step.cell + step.side);
    level.maze.set_edge(step, step == steps.front() ? door : Edge{Opening{}});
  }
}

bool may_tunnel_into(const Level& level, Cell cell) {
  const auto is_there = [&](const Puzzle& puzzle) { return puzzle.area.contains(cell); };
  const auto has_trigger = [&](Direction side) { return !level.triggers.at(cell, side).empty(); };
  return level.features.at(cell).empty() && std::ranges::none_of(level.puzzles, is_there) &&
         std::ranges::none_of(directions, has_trigger);
}

bool join_to_nearest_floor(Level& level, const Area& area, std::span<const EdgeId> exits, const Edge& door) {
  const std::vector<EdgeId> steps =
      find_tunnel(level, exits, {&area, 1}, [&](Cell cell) { return may_tunnel_into(level, cell); });
  dig_tunnel(level, steps, door);
  return !steps.empty();
}

}  // namespace delvewick::designer
