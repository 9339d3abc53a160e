#include "engine/metrics/metrics.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/dungeon/route.h"
#include "engine/dungeon/shape.h"

namespace delvewick {
namespace {

constexpr auto all_metrics = std::to_array<Metric>({
    {"depth", &Metrics::depth, "the level's depth"},
    {"floor_share", &Metrics::floor_share, "percent of the cells that are floor", true},
    {"rooms", &Metrics::rooms, "rooms; closets, alcoves and mazes are none"},
    {"loops", &Metrics::loops, "loops, with each room as one node"},
    {"thin_walls", &Metrics::thin_walls, "percent of the walls that have floor on both sides", true},
    {"dead_ends", &Metrics::dead_ends, "cells with three walls"},
    {"open_doors", &Metrics::open_doors, "open doors"},
    {"closed_doors", &Metrics::closed_doors, "closed doors"},
    {"locked_doors", &Metrics::locked_doors, "locked doors"},
    {"secret_doors", &Metrics::secret_doors, "secret doors"},
    {"broken_doors", &Metrics::broken_doors, "broken doors"},
    {"archways", &Metrics::archways, "archways"},
    {"gates", &Metrics::gates, "gates"},
    {"one_ways", &Metrics::one_ways, "one-way doors and walls"},
    {"keys", &Metrics::keys, "keys"},
    {"switches", &Metrics::switches, "switches"},
    {"teleporters", &Metrics::teleporters, "teleporters, two to a pair"},
    {"traps", &Metrics::traps, "floor traps"},
    {"chests", &Metrics::chests, "chests"},
    {"traders", &Metrics::traders, "traders"},
    {"special_cells", &Metrics::special_cells, "cells with any feature"},
    {"monsters", &Metrics::monsters, "monster groups, a boss included"},
    {"stairs_walk", &Metrics::stairs_walk, "steps from stairs to stairs with all but the shortcut open"},
    {"route_length", &Metrics::route_length,
     "steps to the goal, fetching keys and switches and solving puzzles, with no secrets"},
    {"backtracking", &Metrics::backtracking, "steps of that route onto cells already walked"},
    {"gated", &Metrics::gated, "1 if the goal needs a key or a switch"},
    {"lock_first", &Metrics::lock_first, "1 if the nearest lock is met before what opens it"},
    {"danger", &Metrics::danger, "the levels of all monster groups, added up"},
    {"climb", &Metrics::climb,
     "steps from the down stairs back up, with every key and switch but no secrets"},
    {"puzzles", &Metrics::puzzles, "puzzle rooms"},
    {"puzzle_moves", &Metrics::puzzle_moves, "the moves of their best solutions, added up"},
});

int tenths_of_percent(int part, int whole) { return whole == 0 ? 0 : (part * 1000 + whole / 2) / whole; }

void measure_walls(const Maze& maze, Metrics& metrics) {
  std::array<int, count_of<EdgeType>> built{};
  for (const EdgeId id : maze.built_edges()) {
    ++built[index_of(type_of(maze.edge(id)))];
    if (one_way_of(maze.edge(id))) ++metrics.one_ways;
  }
  metrics.open_doors = built[index_of(EdgeType::open_door)];
  metrics.closed_doors = built[index_of(EdgeType::closed_door)];
  metrics.locked_doors = built[index_of(EdgeType::locked_door)];
  metrics.secret_doors = built[index_of(EdgeType::secret_door)];
  metrics.broken_doors = built[index_of(EdgeType::broken_door)];
  metrics.archways = built[index_of(EdgeType::archway)];
  metrics.gates = built[index_of(EdgeType::gate)];

  const std::vector<Cell> floors = maze.floor_cells();
  int against_rock = 0;
  for (const Cell cell : floors) {
    for (const Direction side : directions) against_rock += maze.joins_floors({cell, side}) ? 0 : 1;
    if (is_dead_end(maze, cell)) ++metrics.dead_ends;
  }
  const int thin = built[index_of(EdgeType::wall)];
  metrics.thin_walls = tenths_of_percent(thin, thin + against_rock);
  metrics.floor_share = tenths_of_percent(static_cast<int>(floors.size()), maze.area().size());
}

void measure_features(const Features& features, Metrics& metrics) {
  std::optional<Cell> last;
  for (const Feature& feature : features) {
    if (std::exchange(last, feature.cell) != feature.cell) ++metrics.special_cells;
    match(
        feature.kind, [&](const Key&) { ++metrics.keys; }, [&](const Switch&) { ++metrics.switches; },
        [&](const Teleporter&) { ++metrics.teleporters; }, [&](const Trap&) { ++metrics.traps; },
        [&](const Chest&) { ++metrics.chests; }, [&](const Trader&) { ++metrics.traders; },
        [](const auto&) {});
  }
}

void measure_route(const Level& level, Metrics& metrics) {
  Grid<bool> walked{level.maze.width(), level.maze.height()};
  for (const EdgeId step : route_to_goal(level).value_or(Route{})) {
    ++metrics.route_length;
    if (std::exchange(walked[step.cell], true)) ++metrics.backtracking;
  }
  metrics.stairs_walk = walk_between_stairs(level).value_or(0);
  metrics.climb = walk_back_up(level).value_or(0);
  metrics.gated = is_gated(level) ? 1 : 0;
  metrics.lock_first = meets_lock_first(level) ? 1 : 0;
}

}  // namespace

std::span<const Metric> metric_table() { return all_metrics; }

Metrics measure(const Level& level) {
  Metrics metrics{.depth = level.depth,
                  .rooms = static_cast<int>(level.rooms.size()),
                  .loops = count_loops(level),
                  .monsters = static_cast<int>(level.monsters.size())};
  measure_walls(level.maze, metrics);
  measure_features(level.features, metrics);
  metrics.puzzles = static_cast<int>(level.puzzles.size());
  for (const Puzzle& puzzle : level.puzzles) metrics.puzzle_moves += puzzle.moves;
  measure_route(level, metrics);
  for (const MonsterGroup& group : level.monsters) metrics.danger += group.level;
  return metrics;
}

std::string metric_text(const Metrics& metrics, const Metric& metric) {
  const int value = metrics.*metric.value;
  return metric.in_tenths ? fmt::format("{}.{}", value / 10, value % 10) : std::to_string(value);
}

}  // namespace delvewick
