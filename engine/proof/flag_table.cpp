#include "engine/proof/flag_table.h"

#include "engine/dungeon/progress_sets.h"
#include "engine/dungeon/wiring.h"
#include "engine/proof/hindrances.h"

namespace delvewick::proof {

template <class Name>
int FlagTable::number(std::map<Name, int>& numbers, const Name& name, FlagMeaning meaning) {
  const auto [entry, is_new] = numbers.try_emplace(name, size());
  if (is_new) meanings_.push_back(std::move(meaning));
  return entry->second;
}

FlagTable::FlagTable(const Level& level) {
  const Progress present = full_progress(level);
  if (has_scripts(level)) {
    number_scripted_level(level, present);
  } else {
    number_plain_level(level, present);
  }
  for (const Feature& feature : level.features) {
    if (is<Waystone>(feature.kind)) number(waystones_, feature.cell, WokenWaystone{feature.cell});
  }
}

// With no scripts, only a switch that wakes a teleporter can hinder.
void FlagTable::number_plain_level(const Level& level, const Progress& present) {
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
}

void FlagTable::number_scripted_level(const Level& level, const Progress& present) {
  const Progress wanted = progress_in_demand(level);
  const std::set<std::string> hindering = hindering_names(level, wanted);
  std::set<std::string> counters;
  for (const Trigger& trigger : level.triggers) {
    for (const TriggerAction& action : trigger.actions) {
      if (action.verb == TriggerVerb::add || action.amount > 1) counters.insert(action.text);
    }
  }
  const auto number_all = [&](bool that_hinder) {
    for (const KeyId& id : wanted.keys) {
      if (present.keys.contains(id) && hindering.contains(id.name) == that_hinder) number(keys_, id, id);
    }
    for (const FlagId& id : wanted.switches) {
      if (!present.switches.contains(id) || hindering.contains(id.name) != that_hinder) continue;
      number(switches_, id, id);
      for (int weight = 1; weight < largest_count && counters.contains(id.name); weight *= 2)
        meanings_.emplace_back(CounterDigit{id, weight});
    }
  };
  number_all(true);
  hindering_ = size();
  number_all(false);
}

void FlagTable::list_flags_named(const std::string& name, std::vector<int>& flags) const {
  if (const int key = of(KeyId{name}); key != none) flags.push_back(key);
  int flag = of(FlagId{name});
  if (flag == none) return;
  flags.push_back(flag);
  for (++flag; flag < size() && is<CounterDigit>(meanings_[flag]); ++flag) flags.push_back(flag);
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

void FlagTable::grant(Progress& progress, int flag) const {
  match(
      meanings_[flag], [&](const KeyId& key) { progress.keys.insert(key); },
      [&](const SwitchId& lever) { progress.switches.insert(lever); },
      [&](const CounterDigit& digit) {
        progress.set(digit.counter, progress.value_of(digit.counter) + digit.weight);
      },
      // For its own door, an opened lock is equivalent to holding the key.
      [&](const OpenedLock& lock) { progress.keys.insert(lock.key); }, [](const WokenWaystone&) {});
}

bool FlagTable::is_on(const Progress& progress, int flag) const {
  return match(
      meanings_[flag], [&](const KeyId& key) { return progress.keys.contains(key); },
      [&](const SwitchId& lever) { return progress.switches.contains(lever); },
      [&](const CounterDigit& digit) {
        return (std::max(progress.value_of(digit.counter) - 1, 0) & digit.weight) != 0;
      },
      [](const auto&) { return false; });
}

FlagSet FlagTable::flags_of(const Progress& progress) const {
  FlagSet flags{size()};
  for (int flag = 0; flag < size(); ++flag) flags.put(flag, is_on(progress, flag));
  return flags;
}

Progress FlagTable::progress_of(const FlagSet& flags) const {
  Progress progress;
  for (int flag = 0; flag < size(); ++flag) {
    if (flags.has(flag) && !is<OpenedLock>(meanings_[flag])) grant(progress, flag);
  }
  return progress;
}

}  // namespace delvewick::proof
