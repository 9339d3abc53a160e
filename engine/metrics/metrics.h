#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/dungeon/level.h"

namespace delvewick {

/// A level's measurements. `metric_table()` describes each one.
struct Metrics {
  int depth = 0;
  int floor_share = 0;
  int rooms = 0;
  int loops = 0;
  int thin_walls = 0;
  int dead_ends = 0;
  int open_doors = 0;
  int closed_doors = 0;
  int locked_doors = 0;
  int secret_doors = 0;
  int broken_doors = 0;
  int archways = 0;
  int gates = 0;
  int one_ways = 0;
  int keys = 0;
  int switches = 0;
  int teleporters = 0;
  int traps = 0;
  int chests = 0;
  int traders = 0;
  int special_cells = 0;
  int monsters = 0;
  int stairs_walk = 0;
  int route_length = 0;
  int backtracking = 0;
  int gated = 0;
  int lock_first = 0;
  int danger = 0;
  int climb = 0;
  int puzzles = 0;
  int puzzle_moves = 0;
};

struct Metric {
  std::string_view name;
  int Metrics::* value;
  std::string_view meaning;
  /// Stored as an integer number of tenths, so that it is the same on every system.
  bool in_tenths = false;
};

std::span<const Metric> metric_table();

Metrics measure(const Level& level);

/// "42.5", or "7".
std::string metric_text(const Metrics& metrics, const Metric& metric);

}  // namespace delvewick
