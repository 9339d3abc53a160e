#include "engine/dungeon/route.h"

#include <algorithm>

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/progress_sets.h"
#include "engine/dungeon/puzzle_crossing.h"
#include "engine/dungeon/route_filter.h"

namespace delvewick {
namespace {

constexpr int most_route_visits = 1'000'000;
constexpr int most_route_sets = 32'768;
constexpr int most_route_work = 20'000'000;

using RouteMoves = std::vector<RouteMove>;

struct RouteVisit {
  Cell cell;
  int set = 0;
  int previous = -1;
  Direction by = Direction::north;
  bool is_use = false;
};

RouteMoves moves_to(const std::vector<RouteVisit>& visits, RouteVisit last) {
  RouteMoves moves;
  for (; last.previous >= 0; last = visits[last.previous])
    moves.push_back({{visits[last.previous].cell, last.by}, last.is_use});
  std::ranges::reverse(moves);
  return moves;
}

/// Calls `visit(RouteVisit)` for each move from `here`, which is the visit at `index`.
template <class Visit>
void for_each_route_move(const Level& level, const RouteRules& rules, ProgressSets& sets, RouteVisit here,
                         int index, const Visit& visit) {
  for (const Direction side : directions) {
    const EdgeId edge{here.cell, side};
    if (const auto end = rules.leads_to(edge, sets[here.set]))
      visit({*end, sets.after(here.set, edge, *end), index, side});
    if (rules.uses_triggers && !level.triggers.at(here.cell, side).empty())
      visit({here.cell, sets.after(here.set, Touch::using_side(edge)), index, side, true});
  }
}

struct RouteSearchResult {
  std::optional<RouteMoves> moves;
  /// Whether the search of every setting ended within its limits.
  bool is_exact = true;
};

RouteSearchResult search_every_setting(const Level& level, Cell from, const Progress& progress,
                                       const RouteRules& rules) {
  const Maze& maze = level.maze;
  if (!maze.is_floor(from)) return {};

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
    if (rules.is_goal(visits[index].cell)) return {moves_to(visits, visits[index])};
    for_each_route_move(level, rules, sets, visits[index], index, visit);
    if (std::ssize(visits) > most_route_visits || sets.count() > most_sets || sets.work() > most_route_work)
      return {.is_exact = false};
  }
  return {};
}

/// Searches in legs, each pruned by a RouteFilter. A leg that misses the goal ends on the last newly reached
/// cell, or else where the most flags are on, and the next leg starts there. On a level that passes the
/// proof, no leg can make the goal unreachable. Every move follows the rules, so any route found can be
/// walked.
std::optional<RouteMoves> search_in_legs(const Level& level, Cell from, const Progress& progress,
                                         const RouteRules& rules) {
  ProgressSets sets{level, progress};
  RouteFilter filter{sets};
  std::vector<RouteVisit> visits{{from}};
  std::vector<int> last_changes{0};
  Grid<bool> reached{level.maze.width(), level.maze.height()};
  reached[from] = true;
  int most_weight = 0;
  // The visits from which the next leg may start.
  std::optional<int> on_new_cell;
  std::optional<int> heaviest;

  const auto visit = [&](RouteVisit next) {
    const int before = visits[next.previous].set;
    const int change =
        before == next.set ? last_changes[next.previous] : filter.change_between(before, next.set);
    if (!filter.admits(next.cell, next.set, change)) return;
    const int index = static_cast<int>(visits.size());
    if (!std::exchange(reached[next.cell], true)) on_new_cell = index;
    if (const int weight = filter.weight_of(next.set); weight > most_weight) {
      most_weight = weight;
      heaviest = index;
    }
    visits.push_back(next);
    last_changes.push_back(change);
  };

  for (int index = 0; std::ssize(visits) <= most_route_visits && sets.work() <= most_route_work; ++index) {
    if (index == std::ssize(visits)) {
      const std::optional<int> start =
          on_new_cell ? std::exchange(on_new_cell, {}) : std::exchange(heaviest, {});
      if (!start) break;
      filter.restart();
      // A copy has the same way behind it.
      const RouteVisit again = visits[*start];
      visits.push_back(again);
      last_changes.push_back(0);
    }
    if (rules.is_goal(visits[index].cell)) return moves_to(visits, visits[index]);
    for_each_route_move(level, rules, sets, visits[index], index, visit);
  }
  return std::nullopt;
}

RouteSearchResult search_for_route(const Level& level, Cell from, Cell to, const Progress& progress,
                                   Secrets secrets) {
  const RouteRules rules{[&](EdgeId step, const Progress& held) {
                           const bool leads_off =
                               link_underfoot(level, level.maze.beyond(step), held) != nullptr;
                           return leads_off ? std::nullopt : step_leads_to(level, step, held, secrets);
                         },
                         [&](Cell cell) { return cell == to; }};
  const Progress arrived = result_of(level, progress, Touch::arriving(from)).progress.value_or(progress);
  RouteSearchResult result = search_every_setting(level, from, arrived, rules);
  if (!result.is_exact) result.moves = search_in_legs(level, from, arrived, rules);
  if (result.moves) result.moves = with_puzzles_solved(level, arrived, *result.moves);
  return result;
}

Route steps_among(const RouteMoves& moves) {
  Route route;
  for (const RouteMove& move : moves) {
    if (move.is_use) continue;
    EdgeId step = move.edge;
    for (int left = move.cells; left > 0; --left, step.cell = step.cell + step.side) route.push_back(step);
  }
  return route;
}

}  // namespace

std::optional<std::vector<RouteMove>> find_moves(const Level& level, Cell from, const Progress& progress,
                                                 const RouteRules& rules) {
  const auto moves = search_every_setting(level, from, progress, rules).moves;
  return moves ? with_puzzles_solved(level, progress, *moves) : std::nullopt;
}

std::optional<Route> find_route(const Level& level, Cell from, Cell to, const Progress& progress,
                                Secrets secrets) {
  const auto moves = search_for_route(level, from, to, progress, secrets).moves;
  return moves ? std::optional{steps_among(*moves)} : std::nullopt;
}

std::optional<Route> route_to_goal(const Level& level) {
  const auto goal = goal_of(level);
  return goal ? find_route(level, arrival(level), *goal) : std::nullopt;
}

std::optional<GoalDistance> distance_to_goal(const Level& level) {
  const auto goal = goal_of(level);
  if (!goal) return std::nullopt;
  const auto [moves, is_exact] = search_for_route(level, arrival(level), *goal, {}, Secrets::as_walls);
  if (!moves) return std::nullopt;
  return GoalDistance{static_cast<int>(steps_among(*moves).size()), is_exact};
}

}  // namespace delvewick
