#include "engine/dungeon/shape.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/dungeon/progress_sets.h"
#include "engine/dungeon/shortcut.h"

namespace delvewick {
namespace {

Grid<bool> teleporter_cells(const Level& level) {
  Grid<bool> has_teleporter{level.maze.width(), level.maze.height()};
  for (const Feature& feature : level.features) {
    if (is<Teleporter>(feature.kind)) has_teleporter[feature.cell] = true;
  }
  return has_teleporter;
}

// This runs for every generated level. So it keeps no paths, stops at the goal, and handles plain walls and
// openings without calling `leads_to`.
template <class StepRule>
[[gnu::flatten]] std::optional<int> steps_between(const Level& level, Cell start, Cell goal,
                                                  const StepRule& leads_to,
                                                  int most = std::numeric_limits<int>::max()) {
  const Maze& maze = level.maze;
  const Grid<bool> has_teleporter = teleporter_cells(level);
  Grid<bool> is_reached{maze.width(), maze.height()};
  std::vector<std::pair<Cell, int>> queue;
  queue.reserve(maze.area().size() / 2);
  const auto reach = [&](Cell cell, int steps) {
    if (is_reached.contains(cell) && !std::exchange(is_reached[cell], true)) queue.emplace_back(cell, steps);
  };
  reach(start, 0);
  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows as it is read.
  for (std::size_t index = 0; index < queue.size(); ++index) {
    const auto [cell, steps] = queue[index];
    if (steps > most) break;
    if (cell == goal) return steps;
    for (const Direction side : directions) {
      const Edge& edge = maze.edge({cell, side});
      if (is_plain_wall(edge)) continue;
      const Cell next = maze.beyond({cell, side});
      const std::optional<Cell> end =
          is<Opening>(edge) && !has_teleporter[next] ? next : leads_to(EdgeId{cell, side});
      if (end) reach(*end, steps + 1);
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
  for (const Cell cell : room) {
    for (const Direction side : directions) {
      if (is<Door, Gate>(maze.edge({cell, side})) && !room.contains(cell + side)) ++doors;
    }
  }
  return doors;
}

std::optional<int> walk_between_stairs(const Level& level, int most) {
  const auto down = level.features.locate<StairsDown>();
  if (!down) return std::nullopt;
  Progress everything = full_progress(level);
  everything.switches.erase({std::string{shortcut_switch}});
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
