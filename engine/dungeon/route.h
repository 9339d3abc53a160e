#pragma once

#include <optional>
#include <vector>

#include <functional>
#include "engine/dungeon/passage.h"
#include "engine/dungeon/puzzle_rules.h"

namespace delvewick {

/// A step out of `edge.cell` by `edge.side`, or the use of that side.
struct RouteMove {
  EdgeId edge;
  bool is_use = false;
  /// What is done, if it is done in an unsolved puzzle room. There `is_use` is true of all but a step.
  std::optional<PuzzleAction> in_puzzle;
  /// How many cells a step crosses, which on ice may be several.
  int cells = 1;
};

/// The goal of a route search, and the moves that it may use.
struct RouteRules {
  std::function<std::optional<Cell>(EdgeId, const Progress&)> leads_to;
  std::function<bool(Cell)> is_goal;
  bool uses_triggers = true;
};

/// The fewest moves to a goal, operating mechanisms as needed. Returns nullopt if there is no way, or if the
/// mechanisms have too many states to search. A puzzle room that `leads_to` lets it enter counts as open
/// floor when the way is chosen, and is then crossed by its best solution.
std::optional<std::vector<RouteMove>> find_moves(const Level& level, Cell from, const Progress& progress,
                                                 const RouteRules& rules);

/// Each step leaves `cell` by `side`. A shut door or a lever on the way has to be worked first, and after a
/// step onto a woken teleporter the next one starts from its far end. Traps and monsters are ignored.
using Route = std::vector<EdgeId>;

/// For a party that has just arrived on `from` and knows the level: the steps of `find_moves` or, where that
/// has too many settings to compare, a way that may not be the shortest.
std::optional<Route> find_route(const Level& level, Cell from, Cell to, const Progress& progress = {},
                                Secrets secrets = Secrets::as_walls);

/// From the arrival to the goal, with no secrets.
std::optional<Route> route_to_goal(const Level& level);

struct GoalDistance {
  int steps = 0;
  /// Otherwise the goal is at most that far.
  bool is_exact = true;
};

/// The length of `route_to_goal`.
std::optional<GoalDistance> distance_to_goal(const Level& level);

}  // namespace delvewick
