#include "engine/dungeon/progress_sets.h"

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

ProgressSets::ProgressSets(const Level& level, Progress start)
    : level_{&level}, wanted_{openers_in_demand(level)} {
  sets_.push_back(&numbers_.emplace(std::move(start), 0).first->first);
}

int ProgressSets::after_visiting(int set, Cell cell) {
  const Progress& held = *sets_[set];
  const auto* key = level_->features.find<Key>(cell);
  const auto* lever = level_->features.find<Switch>(cell);
  const bool takes = key != nullptr && wanted_.keys.contains(key->id) && !held.keys.contains(key->id);
  const bool throws =
      lever != nullptr && wanted_.switches.contains(lever->id) && !held.switches.contains(lever->id);
  if (!takes && !throws) return set;

  Progress more = held;
  if (takes) more.keys.insert(key->id);
  if (throws) more.switches.insert(lever->id);
  const auto [entry, is_new] = numbers_.try_emplace(std::move(more), count());
  if (is_new) sets_.push_back(&entry->first);
  return entry->second;
}

}  // namespace delvewick
