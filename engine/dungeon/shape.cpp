#include "engine/dungeon/shape.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/dungeon/cell_queue.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/dungeon/progress_sets.h"
#include "engine/dungeon/shortcut.h"

namespace delvewick {
namespace {

Grid<Sides> sides_facing_teleporters(const Level& level) {
  Grid<Sides> sides{level.maze.width(), level.maze.height()};
  for (const Feature& feature : level.features) {
    if (!is<Teleporter>(feature.kind)) continue;
    for (const Direction side : directions) {
      if (sides.contains(feature.cell + side)) sides[feature.cell + side].add(opposite(side));
    }
  }
  return sides;
}

// This runs for every generated level. So it keeps no paths, stops at the goal, and handles plain walls and
// openings without calling `leads_to`.
template <class StepRule>
[[gnu::flatten]] std::optional<int> steps_between(const Level& level, Cell start, Cell goal,
                                                  const StepRule& leads_to,
                                                  int most = std::numeric_limits<int>::max()) {
  const Maze& maze = level.maze;
  if (!maze.area().contains(start)) return std::nullopt;
  const Grid<Sides> to_teleporter = sides_facing_teleporters(level);
  CellQueue queue{maze};
  queue.add(start);
  std::size_t next = 0;
  for (int steps = 0; steps <= most && next < queue.size(); ++steps) {
    for (const std::size_t farther = queue.size(); next < farther; ++next) {
      const Cell cell = queue[next];
      if (cell == goal) return steps;
      const CellEdges edges = edges_round(maze, cell);
      queue.add_beyond(cell, edges.open.without(to_teleporter[cell]));
      for (const Direction side : edges.other.with(edges.open.among(to_teleporter[cell]))) {
        const std::optional<Cell> end = leads_to(EdgeId{cell, side});
        if (end && maze.area().contains(*end)) queue.add(*end);
      }
    }
  }
  return std::nullopt;
}

/// The keys or switches that the lock, gate or sleeping teleporter ahead needs. A lock that can be forced
/// does not count.
std::vector<FeatureKind> openers_ahead(const Level& level, EdgeId step) {
  const Edge& edge = level.maze.edge(step);
  const Passage way = passage(edge, step.side, {});
  const auto* lock = door_in_state<Locked>(edge);
  if (way == Passage::locked && !lock->breakable) return {Key{lock->key}};
  const auto* teleporter =
      is_passable(way) ? level.features.find<Teleporter>(level.maze.beyond(step)) : nullptr;
  if (way != Passage::barred && !teleporter) return {};
  std::vector<FeatureKind> switches;
  for (const SwitchId& id : teleporter ? teleporter->switches : std::get<Gate>(edge).switches) {
    if (id.name != shortcut_switch) switches.emplace_back(Switch{id});
  }
  return switches;
}

}  // namespace

bool is_dead_end(const Maze& maze, Cell cell) {
  const auto is_walled = [&](Direction side) { return is_plain_wall(maze.edge({cell, side})); };
  return maze.is_floor(cell) && std::ranges::count_if(directions, is_walled) == 3;
}

[[gnu::flatten]] int count_loops(const Level& level, int enough) {
  const Maze& maze = level.maze;
  const int cells = maze.area().size();
  Grid<int> node{maze.width(), maze.height()};
  for (const Cell cell : maze.area()) node[cell] = cell.y * maze.width() + cell.x;
  for (int room = 0; room < std::ssize(level.rooms); ++room) {
    for (const Cell cell : level.rooms[room]) node[cell] = cells + room;
  }
  std::vector<int> parent(cells + level.rooms.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto root_of = [&](int at) {
    while (parent[at] != at) at = parent[at] = parent[parent[at]];
    return at;
  };

  int loops = 0;
  for (const Cell cell : maze.area()) {
    if (!maze.is_floor(cell)) continue;
    for (const EdgeId id : {EdgeId{cell, Direction::east}, EdgeId{cell, Direction::south}}) {
      if (is_plain_wall(maze.edge(id)) || node[cell] == node[maze.beyond(id)]) continue;
      const int here = root_of(node[cell]);
      const int there = root_of(node[maze.beyond(id)]);
      if (here == there && ++loops == enough) return loops;
      parent[there] = here;
    }
  }
  return loops;
}

int count_doors(const Maze& maze, const Area& room) {
  int doors = 0;
  if (room.width < 1 || room.height < 1) return doors;
  const auto count = [&](Cell cell, Direction side) {
    doors += is<Door, Gate>(maze.edge({cell, side})) ? 1 : 0;
  };
  for (int x = room.x; x < room.x + room.width; ++x) {
    count({x, room.y}, Direction::north);
    count({x, room.y + room.height - 1}, Direction::south);
  }
  for (int y = room.y; y < room.y + room.height; ++y) {
    count({room.x, y}, Direction::west);
    count({room.x + room.width - 1, y}, Direction::east);
  }
  return doors;
}

std::optional<int> walk_between_stairs(const Level& level, int most) {
  const auto down = level.features.locate<StairsDown>();
  if (!down) return std::nullopt;
  const Progress everything = full_progress_but_shortcut(level);
  return steps_between(
      level, arrival(level), *down, [&](EdgeId step) { return step_with_all_open(level, step, everything); },
      most);
}

std::optional<int> walk_back_up(const Level& level) {
  const auto down = level.features.locate<StairsDown>();
  if (!down) return std::nullopt;
  const Progress everything = full_progress(level);
  return steps_between(level, *down, arrival(level),
                       [&](EdgeId step) { return step_leads_to(level, step, everything); });
}

bool is_gated(const Level& level) {
  const auto goal = goal_of(level);
  const Progress nothing;
  return goal && !steps_between(level, arrival(level), *goal, [&](EdgeId step) {
           return step_leads_to(level, step, nothing, Secrets::found);
         });
}

bool meets_lock_first(const Level& level) {
  const Progress nothing;
  const Paths paths{level.maze, arrival(level),
                    [&](EdgeId step) { return step_leads_to(level, step, nothing, Secrets::as_walls); }};
  for (const Cell cell : paths.reached()) {
    for (const Direction side : directions) {
      const std::vector<FeatureKind> openers = openers_ahead(level, {cell, side});
      if (openers.empty()) continue;
      return std::ranges::any_of(level.features, [&](const Feature& feature) {
        const auto steps = paths.distance_to(feature.cell);
        return std::ranges::find(openers, feature.kind) != openers.end() &&
               (!steps || steps > paths.distance_to(cell));
      });
    }
  }
  return false;
}

}  // namespace delvewick
