#include "engine/dungeon/progress_sets.h"

#include "engine/dungeon/puzzle_rules.h"
#include "engine/dungeon/wiring.h"

namespace delvewick {

Progress full_progress(const Level& level) {
  Progress everything{.switches = flags_of_triggers(level)};
  for (const Feature& feature : level.features) {
    if (const auto* key = std::get_if<Key>(&feature.kind)) everything.keys.insert(key->id);
    if (const auto* lever = std::get_if<Switch>(&feature.kind)) everything.switches.insert(lever->id);
  }
  for (const Puzzle& puzzle : level.puzzles) mark_solved(puzzle, everything);
  return everything;
}

ProgressSets::ProgressSets(const Level& level, Progress start)
    : level_{&level}, wanted_{progress_in_demand(level)} {
  number_of(std::move(start));
}

int ProgressSets::number_of(Progress progress) {
  constexpr int work_for_a_flag = 12;
  work_ += work_for_a_flag * (1 + std::ssize(progress.keys) + std::ssize(progress.switches));
  std::erase_if(progress.keys, [&](const KeyId& key) { return !wanted_.keys.contains(key); });
  std::erase_if(progress.switches, [&](const FlagId& flag) { return !wanted_.switches.contains(flag); });
  std::erase_if(progress.counters,
                [&](const auto& counter) { return !wanted_.switches.contains(counter.first); });
  const auto [entry, is_new] = numbers_.try_emplace(std::move(progress), count());
  if (is_new) sets_.push_back(&entry->first);
  return entry->second;
}

int ProgressSets::after(int set, const Touch& touch) {
  TouchResult result = result_of(*level_, *sets_[set], touch);
  work_ += cost_of(triggers_for(*level_, touch));
  if (result.trigger_run) work_ += 4 * std::ssize(sets_[set]->switches);
  return result.progress ? number_of(*std::move(result.progress)) : set;
}

int ProgressSets::after(int set, EdgeId step, Cell end) {
  if (const auto* gate = std::get_if<Gate>(&level_->maze.edge(step))) work_ += 2 * gate->open_if.size();
  for (const Puzzle& puzzle : level_->puzzles) {
    if (end != puzzle.goal || !wanted_.switches.contains(puzzle.flag)) continue;
    Progress solved = *sets_[set];
    mark_solved(puzzle, solved);
    set = number_of(std::move(solved));
  }
  // Most cells hold nothing.
  if (level_->triggers.empty() && end == level_->maze.beyond(step) && level_->features.at(end).empty())
    return set;
  for_each_touch(*level_, step, end, [&](const Touch& touch) { set = after(set, touch); });
  return set;
}

}  // namespace delvewick
