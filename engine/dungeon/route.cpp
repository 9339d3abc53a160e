#include "engine/dungeon/route.h"

#include <algorithm>

#include "engine/dungeon/progress_sets.h"

namespace delvewick {
namespace {

constexpr int most_route_visits = 1'000'000;
constexpr int most_route_sets = 32'768;
constexpr int most_route_work = 20'000'000;

struct RouteVisit {
  Cell cell;
  int set = 0;
  int previous = -1;
  Direction by = Direction::north;
  bool is_use = false;
};

std::vector<RouteMove> moves_to(const std::vector<RouteVisit>& visits, RouteVisit last) {
  std::vector<RouteMove> moves;
  for (; last.previous >= 0; last = visits[last.previous])
    moves.push_back({{visits[last.previous].cell, last.by}, last.is_use});
  std::ranges::reverse(moves);
  return moves;
}

}  // namespace

std::optional<std::vector<RouteMove>> find_moves(const Level& level, Cell from, const Progress& progress,
                                                 const RouteRules& rules) {
  const Maze& maze = level.maze;
  if (!maze.is_floor(from)) return std::nullopt;

  ProgressSets sets{level, progress};
  std::vector<RouteVisit> visits;
  std::vector<Grid<bool>> seen;
  const auto visit = [&](RouteVisit next) {
    while (std::ssize(seen) <= next.set) seen.emplace_back(maze.width(), maze.height());
    if (!std::exchange(seen[next.set][next.cell], true)) visits.push_back(next);
  };
  // Each set needs a grid of its own, so their number is limited.
  const int most_sets = std::min(most_route_sets, 32 * most_route_visits / maze.area().size());

  visit({from});
  for (int index = 0; index < std::ssize(visits); ++index) {
    const RouteVisit here = visits[index];
    if (rules.is_goal(here.cell)) return moves_to(visits, here);
    for (const Direction side : directions) {
      const EdgeId edge{here.cell, side};
      if (const auto end = rules.leads_to(edge, sets[here.set]))
        visit({*end, sets.after(here.set, edge, *end), index, side});
      if (rules.uses_triggers && !level.triggers.at(here.cell, side).empty())
        visit({here.cell, sets.after(here.set, Touch::using_side(edge)), index, side, true});
    }
    if (std::ssize(visits) > most_route_visits || sets.count() > most_sets || sets.work() > most_route_work)
      break;
  }
  return std::nullopt;
}

std::optional<Route> find_route(const Level& level, Cell from, Cell to, const Progress& progress,
                                Secrets secrets) {
  const RouteRules rules{
      [&](EdgeId step, const Progress& held) { return step_leads_to(level, step, held, secrets); },
      [&](Cell cell) { return cell == to; }};
  const auto moves = find_moves(
      level, from, result_of(level, progress, Touch::arriving(from)).progress.value_or(progress), rules);
  if (!moves) return std::nullopt;
  Route route;
  for (const RouteMove& move : *moves) {
    if (!move.is_use) route.push_back(move.edge);
  }
  return route;
}

std::optional<Route> route_to_goal(const Level& level) {
  const auto goal = goal_of(level);
  return goal ? find_route(level, arrival(level), *goal) : std::nullopt;
}

}  // namespace delvewick
