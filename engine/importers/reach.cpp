#include "engine/importers/reach.h"

#include <fmt/core.h>

namespace delvewick::importers {

Paths walk_from(const Maze& maze, Cell start, const Progress& progress, Secrets secrets) {
  return {maze, start, [&](EdgeId step) {
            return is_passable(passage(maze, step, progress), secrets) ? std::optional{maze.beyond(step)}
                                                                       : std::nullopt;
          }};
}

Paths walk_back_from(const Maze& maze, Cell goal, Secrets secrets) {
  const Progress nothing;
  return {maze, goal, [&](EdgeId step) {
            const bool open = is_passable(passage(maze, maze.reversed(step), nothing), secrets);
            return open ? std::optional{maze.beyond(step)} : std::nullopt;
          }};
}

Reach explore(const Level& level, Secrets secrets) {
  Progress progress;
  while (true) {
    Reach reach{walk_from(level.maze, arrival(level), progress, secrets), progress};
    for (const Feature& feature : level.features) {
      if (!reach.paths.reaches(feature.cell)) continue;
      if (const auto* key = std::get_if<Key>(&feature.kind)) progress.keys.insert(key->id);
      if (const auto* lever = std::get_if<Switch>(&feature.kind)) progress.switches.insert(lever->id);
    }
    if (progress == reach.progress) return reach;
  }
}

std::optional<Cell> find_stranding(const Level& level, Secrets secrets) {
  const Maze& maze = level.maze;
  const Paths home = walk_back_from(maze, arrival(level), secrets);
  for (const Feature& feature : level.features) {
    // Only the first down stairs must be free of secrets; others may be hidden extras.
    const bool counts = secrets == Secrets::found || feature.cell == level.features.locate<StairsDown>();
    if (is<StairsDown>(feature.kind) && counts && !home.reaches(feature.cell)) return feature.cell;
  }
  // Any other step can be walked back, so these are the only ones that can strand a party.
  const Reach reach = explore(level, secrets);
  const Progress nothing;
  for (const EdgeId edge : maze.built_edges()) {
    for (const EdgeId step : {edge, maze.reversed(edge)}) {
      const bool no_return = is_passable(passage(maze, step, nothing), secrets) &&
                             !is_passable(passage(maze, maze.reversed(step), nothing), secrets);
      if (no_return && reach.paths.reaches(step.cell) && !home.reaches(maze.beyond(step)))
        return maze.beyond(step);
    }
  }
  return std::nullopt;
}

std::vector<Cell> largest_part(const Maze& maze) {
  Grid<bool> seen{maze.width(), maze.height()};
  const Progress nothing;
  std::vector<Cell> largest;
  for (const Cell start : maze.floor_cells()) {
    if (seen[start]) continue;
    seen[start] = true;
    std::vector<Cell> part{start};
    for (std::size_t next = 0; next < part.size(); ++next) {
      for (const Direction side : directions) {
        const EdgeId step{part[next], side};
        if (!is_passable(passage(maze, step, nothing)) || seen[maze.beyond(step)]) continue;
        seen[maze.beyond(step)] = true;
        part.push_back(maze.beyond(step));
      }
    }
    if (part.size() > largest.size()) largest = std::move(part);
  }
  return largest;
}

Progress missing_openers(const Level& level) {
  Progress missing;
  for (const EdgeId id : level.maze.built_edges()) {
    const Edge& edge = level.maze.edge(id);
    if (const auto* lock = door_in_state<Locked>(edge)) missing.keys.insert(lock->key);
    if (const auto* gate = std::get_if<Gate>(&edge))
      missing.switches.insert(gate->switches.begin(), gate->switches.end());
  }
  for (const Feature& feature : level.features) {
    if (const auto* key = std::get_if<Key>(&feature.kind)) missing.keys.erase(key->id);
    if (const auto* lever = std::get_if<Switch>(&feature.kind)) missing.switches.erase(lever->id);
  }
  return missing;
}

void add_way_up(Level& level, Cell cell) {
  level.features.add(cell, level.depth == 1 ? FeatureKind{Entrance{}} : FeatureKind{StairsUp{}});
}

std::string words_for(Cell cell) { return fmt::format("{},{}", cell.x, cell.y); }

}  // namespace delvewick::importers
