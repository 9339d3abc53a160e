#include "engine/dungeon/route.h"

#include <algorithm>

#include "engine/dungeon/progress_sets.h"

namespace delvewick {
namespace {

constexpr int most_route_visits = 1'000'000;
constexpr int most_route_sets = 32'768;

}  // namespace

std::optional<Route> find_route(const Level& level, Cell from, Cell to, const Progress& progress,
                                Secrets secrets) {
  struct RouteVisit {
    Cell cell;
    int progress_sets = 0;
    int previous = -1;
    Direction by = Direction::north;
  };
  const Maze& maze = level.maze;
  if (!maze.is_floor(from)) return std::nullopt;

  ProgressSets progress_sets{level, progress};
  std::vector<RouteVisit> visits;
  std::vector<Grid<bool>> seen;
  const auto visit = [&](RouteVisit next) {
    next.progress_sets = progress_sets.after_visiting(next.progress_sets, next.cell);
    while (std::ssize(seen) <= next.progress_sets) seen.emplace_back(maze.width(), maze.height());
    if (!std::exchange(seen[next.progress_sets][next.cell], true)) visits.push_back(next);
  };
  // Each set of keys and switches needs a grid of its own, so their number is limited.
  const int most_sets = std::min(most_route_sets, 32 * most_route_visits / maze.area().size());

  visit({from});
  for (int index = 0; index < std::ssize(visits) && progress_sets.count() <= most_sets; ++index) {
    const RouteVisit here = visits[index];
    if (here.cell == to) {
      Route route;
      for (RouteVisit at = here; at.previous >= 0; at = visits[at.previous]) {
        route.push_back({visits[at.previous].cell, at.by});
      }
      std::ranges::reverse(route);
      return route;
    }
    for (const Direction side : directions) {
      const auto end = step_leads_to(level, {here.cell, side}, progress_sets[here.progress_sets], secrets);
      if (!end) continue;
      // A key on a teleporter is taken in passing.
      visit({*end, progress_sets.after_visiting(here.progress_sets, maze.beyond({here.cell, side})), index,
             side});
    }
    if (std::ssize(visits) > most_route_visits) break;
  }
  return std::nullopt;
}

std::optional<Route> route_to_goal(const Level& level) {
  const auto goal = goal_of(level);
  return goal ? find_route(level, arrival(level), *goal) : std::nullopt;
}

}  // namespace delvewick
