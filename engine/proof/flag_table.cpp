#include "engine/proof/flag_table.h"

#include "engine/dungeon/progress_sets.h"

namespace delvewick::proof {

template <class Name>
int FlagTable::number(std::map<Name, int>& numbers, const Name& name, FlagMeaning meaning) {
  const auto [entry, is_new] = numbers.try_emplace(name, size());
  if (is_new) meanings_.push_back(std::move(meaning));
  return entry->second;
}

FlagTable::FlagTable(const Level& level) {
  const Progress present = full_progress(level);
  const auto add_switches = [&](const std::vector<SwitchId>& needed) {
    for (const SwitchId& id : needed) {
      if (present.switches.contains(id)) number(switches_, id, id);
    }
  };
  for (const Feature& feature : level.features) {
    if (const auto* teleporter = std::get_if<Teleporter>(&feature.kind)) add_switches(teleporter->switches);
  }
  hindering_ = size();
  for (const Edge& edge : level.maze.edge_palette()) {
    if (const auto* gate = std::get_if<Gate>(&edge)) add_switches(gate->switches);
    if (const auto* lock = door_in_state<Locked>(edge); lock != nullptr && present.keys.contains(lock->key))
      number(keys_, lock->key, lock->key);
  }
  for (const Feature& feature : level.features) {
    if (is<Waystone>(feature.kind)) number(waystones_, feature.cell, WokenWaystone{feature.cell});
  }
}

int FlagTable::of(const Feature& feature) const {
  if (const auto* key = std::get_if<Key>(&feature.kind)) return of(key->id);
  if (const auto* lever = std::get_if<Switch>(&feature.kind)) return of(lever->id);
  return is<Waystone>(feature.kind) ? find(waystones_, feature.cell) : none;
}

int FlagTable::add_lock(EdgeId door, const KeyId& key) { return number(locks_, door, OpenedLock{door, key}); }

FlagSet FlagTable::all_hindering() const {
  FlagSet flags{size()};
  for (int flag = 0; flag < hindering_; ++flag) flags.add(flag);
  return flags;
}

Progress FlagTable::progress_of(const FlagSet& flags) const {
  Progress progress;
  for (const auto& [id, flag] : keys_) {
    if (flags.has(flag)) progress.keys.insert(id);
  }
  for (const auto& [id, flag] : switches_) {
    if (flags.has(flag)) progress.switches.insert(id);
  }
  return progress;
}

}  // namespace delvewick::proof
