#include "engine/dungeon/holdings.h"

#include <algorithm>

namespace delvewick {
namespace {

/// Every key and switch that some door, gate or teleporter asks for.
Progress openers_in_demand(const Level& level) {
  Progress wanted;
  for (const Edge& edge : level.maze.edge_palette()) {
    if (const auto* lock = door_in_state<Locked>(edge)) wanted.keys.insert(lock->key);
    if (const auto* gate = std::get_if<Gate>(&edge)) {
      wanted.switches.insert(gate->switches.begin(), gate->switches.end());
    }
  }
  for (const Feature& feature : level.features) {
    if (const auto* teleporter = std::get_if<Teleporter>(&feature.kind)) {
      wanted.switches.insert(teleporter->switches.begin(), teleporter->switches.end());
    }
  }
  return wanted;
}

}  // namespace

Progress full_progress(const Level& level) {
  Progress everything;
  for (const Feature& feature : level.features) {
    if (const auto* key = std::get_if<Key>(&feature.kind)) everything.keys.insert(key->id);
    if (const auto* lever = std::get_if<Switch>(&feature.kind)) everything.switches.insert(lever->id);
  }
  return everything;
}

Holdings::Holdings(const Level& level, Progress start) : level_{&level} {
  const Progress wanted = openers_in_demand(level);
  for (const Feature& feature : level.features) {
    const auto* key = std::get_if<Key>(&feature.kind);
    const auto* lever = std::get_if<Switch>(&feature.kind);
    const bool opens = (key != nullptr && wanted.keys.contains(key->id)) ||
                       (lever != nullptr && wanted.switches.contains(lever->id));
    if (opens && (pickups_.empty() || pickups_.back() != feature.cell)) pickups_.push_back(feature.cell);
  }
  sets_.push_back({std::string(pickups_.size(), '0'), std::move(start)});
}

int Holdings::after_visiting(int set, Cell cell) {
  const auto pickup = std::ranges::lower_bound(pickups_, cell);
  const auto index = pickup - pickups_.begin();
  if (pickup == pickups_.end() || *pickup != cell || sets_[set].visited[index] == '1') return set;

  std::string visited = sets_[set].visited;
  visited[index] = '1';
  const auto [entry, is_new] = numbers_.try_emplace(visited, count());
  if (is_new) {
    Progress progress = sets_[set].progress;
    if (const auto* key = level_->features.find<Key>(cell)) progress.keys.insert(key->id);
    if (const auto* lever = level_->features.find<Switch>(cell)) progress.switches.insert(lever->id);
    sets_.push_back({std::move(visited), std::move(progress)});
  }
  return entry->second;
}

}  // namespace delvewick
