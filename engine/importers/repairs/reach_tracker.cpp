#include "engine/importers/repairs/reach_tracker.h"

#include <fmt/core.h>

#include <utility>
#include "engine/dungeon/mechanisms.h"

namespace delvewick::importers {
namespace {

/// The largest connected area that an empty-handed party can walk, with its starting cell first.
std::vector<Cell> largest_part(const Maze& maze) {
  Grid<bool> seen{maze.width(), maze.height()};
  const Progress nothing;
  std::vector<Cell> largest;
  for (const Cell start : maze.floor_cells()) {
    if (std::exchange(seen[start], true)) continue;
    std::vector<Cell> part{start};
    for (std::size_t next = 0; next < part.size(); ++next) {
      for (const Direction side : directions) {
        const EdgeId step{part[next], side};
        if (is_passable(passage(maze, step, nothing)) && !std::exchange(seen[maze.beyond(step)], true))
          part.push_back(maze.beyond(step));
      }
    }
    if (part.size() > largest.size()) largest = std::move(part);
  }
  return largest;
}

}  // namespace

ReachTracker::ReachTracker(const Level& level, Secrets secrets)
    : level_{level}, secrets_{secrets}, visits_{level.maze.width(), level.maze.height(), VisitState::none} {
  stand(arrival(level));
  spread();
}

void ReachTracker::edge_changed(EdgeId id) {
  pending_.push_back(id);
  pending_.push_back(level_.maze.reversed(id));
  spread();
}

void ReachTracker::cell_changed(Cell cell) {
  if (touches(cell)) collect(cell);
  for (const Direction side : directions) pending_.push_back(level_.maze.reversed({cell, side}));
  spread();
}

void ReachTracker::stand(Cell cell) {
  if (std::exchange(visits_[cell], VisitState::stood) == VisitState::stood) return;
  cells_.push_back(cell);
  for (const Direction side : directions) pending_.push_back({cell, side});
  collect(cell);
}

void ReachTracker::collect(Cell cell) {
  const auto resume = [this](auto& waiting, const auto& id) {
    if (const auto steps = waiting.extract(id))
      pending_.insert(pending_.end(), steps.mapped().begin(), steps.mapped().end());
  };
  // An imported map has no triggers, so keys and switches are only ever gained.
  TouchResult result = result_of(level_, held_, Touch::arriving(cell));
  if (result.progress) held_ = *std::move(result.progress);
  if (result.key_taken) resume(waiting_for_key_, result.key_taken->id);
  if (result.switch_thrown) resume(waiting_for_switch_, result.switch_thrown->id);
}

void ReachTracker::wait_for_switch(std::span<const SwitchId> switches, EdgeId step) {
  const auto lacking =
      std::ranges::find_if(switches, [this](const SwitchId& id) { return !held_.switches.contains(id); });
  if (lacking != switches.end()) waiting_for_switch_[*lacking].push_back(step);
}

void ReachTracker::try_step(EdgeId step) {
  ++steps_tried_;
  if (!stands_on(step.cell)) return;
  const Edge& edge = level_.maze.edge(step);
  const Passage way = passage(edge, step.side, held_);
  if (way == Passage::locked) waiting_for_key_[door_in_state<Locked>(edge)->key].push_back(step);
  if (way == Passage::barred) wait_for_switch(std::get<Gate>(edge).switches, step);
  if (!is_passable(way, secrets_)) return;

  const Cell next = level_.maze.beyond(step);
  const auto* teleporter = level_.features.find<Teleporter>(next);
  if (!teleporter) {
    stand(next);
    return;
  }
  visits_[next] = std::max(visits_[next], VisitState::touched);
  collect(next);
  if (is_awake(*teleporter, held_)) {
    stand(teleporter->to);
  } else {
    wait_for_switch(teleporter->switches, step);
  }
}

void ReachTracker::spread() {
  while (!pending_.empty()) {
    for (const EdgeId step : std::exchange(pending_, {})) try_step(step);
  }
}

Progress wanted_openers(const Level& level) {
  Progress wanted;
  for (const EdgeId id : level.maze.built_edges()) {
    const Edge& edge = level.maze.edge(id);
    if (const auto* lock = door_in_state<Locked>(edge)) wanted.keys.insert(lock->key);
    if (const auto* gate = std::get_if<Gate>(&edge))
      wanted.switches.insert(gate->switches.begin(), gate->switches.end());
  }
  for (const Feature& feature : level.features) {
    if (const auto* teleporter = std::get_if<Teleporter>(&feature.kind))
      wanted.switches.insert(teleporter->switches.begin(), teleporter->switches.end());
  }
  return wanted;
}

Progress missing_openers(const Level& level) {
  Progress missing = wanted_openers(level);
  for (const Feature& feature : level.features) {
    if (const auto* key = std::get_if<Key>(&feature.kind)) missing.keys.erase(key->id);
    if (const auto* lever = std::get_if<Switch>(&feature.kind)) missing.switches.erase(lever->id);
  }
  return missing;
}

std::vector<std::string> describe_missing_openers(const Level& level) {
  const Progress missing = missing_openers(level);
  std::vector<std::string> lines;
  lines.reserve(missing.keys.size() + missing.switches.size());
  for (const KeyId& key : missing.keys)
    lines.push_back(fmt::format("there are locks but no key '{}'", key.name));
  for (const SwitchId& lever : missing.switches)
    lines.push_back(fmt::format("there are gates but no switch '{}'", lever.name));
  return lines;
}

Cell add_way_up(Level& level) {
  const std::vector<Cell> part = largest_part(level.maze);
  const auto down = level.features.locate<StairsDown>();
  const auto free = std::ranges::find_if(part, [&](Cell cell) {
    return level.features.at(cell).empty() && (!down || manhattan_distance(cell, *down) > 1);
  });
  const Cell cell = free == part.end() ? part.back() : *free;
  level.features.add(cell, level.depth == 1 ? FeatureKind{Entrance{}} : FeatureKind{StairsUp{}});
  return cell;
}

std::string words_for(Cell cell) { return fmt::format("{},{}", cell.x, cell.y); }

}  // namespace delvewick::importers
