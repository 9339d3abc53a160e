#include "engine/importers/breach.h"

#include <algorithm>
#include <limits>
#include <queue>

namespace delvewick::importers {
namespace {

/// How much of the author's design it undoes to let this step through.
int harm_of(const Maze& maze, EdgeId step, const Progress& progress, Secrets secrets) {
  const Passage way = passage(maze, step, progress);
  if (is_passable(way, secrets)) return 0;
  if (way == Passage::locked || way == Passage::barred) return 1;
  if (way == Passage::hidden || one_way_of(maze.edge(step))) return 4;
  return maze.joins_floors(step) ? 16 : 20;
}

}  // namespace

std::vector<EdgeId> cheapest_breach(const Maze& maze, Cell start, const Progress& progress, Secrets secrets,
                                    const std::function<bool(Cell)>& is_goal) {
  Grid<int> harm{maze.width(), maze.height(), std::numeric_limits<int>::max()};
  Grid<EdgeId> last_step{maze.width(), maze.height()};
  using Candidate = std::pair<int, Cell>;
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> pending;
  harm[start] = 0;
  pending.emplace(0, start);
  while (!pending.empty()) {
    const auto [so_far, cell] = pending.top();
    pending.pop();
    if (so_far > harm[cell]) continue;
    if (is_goal(cell)) {
      std::vector<EdgeId> steps;
      for (Cell at = cell; at != start; at = steps.back().cell) steps.push_back(last_step[at]);
      std::ranges::reverse(steps);
      return steps;
    }
    for (const Direction side : directions) {
      const EdgeId step{cell, side};
      const Cell next = maze.beyond(step);
      if (!harm.contains(next)) continue;
      const int total = so_far + harm_of(maze, step, progress, secrets);
      if (total >= harm[next]) continue;
      harm[next] = total;
      last_step[next] = step;
      pending.emplace(total, next);
    }
  }
  return {};
}

}  // namespace delvewick::importers
