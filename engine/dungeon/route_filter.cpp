#include "engine/dungeon/route_filter.h"

#include <algorithm>
#include <iterator>

namespace delvewick {

int RouteFilter::change_between(int before, int after) {
  const Progress& was = (*sets_)[before];
  const Progress& now = (*sets_)[after];
  Progress change;
  std::ranges::set_difference(now.keys, was.keys, std::inserter(change.keys, change.keys.end()));
  for (const Progress* either : {&was, &now}) {
    for (const FlagId& flag : either->switches) {
      if (was.value_of(flag) != now.value_of(flag)) change.counters[flag] = now.value_of(flag);
    }
  }
  const int next = static_cast<int>(changes_.size()) + 1;
  return changes_.try_emplace(std::move(change), next).first->second;
}

int RouteFilter::weight_of(int set) const {
  const Progress& progress = (*sets_)[set];
  int weight = static_cast<int>(progress.keys.size() + progress.switches.size());
  for (const auto& [flag, value] : progress.counters) weight += value - 1;
  return weight;
}

bool RouteFilter::admits(Cell cell, int set, int last_change) {
  const bool has_new_change = seen_.insert({cell, last_change}).second;
  const bool has_new_weight = seen_.insert({cell, -1 - weight_of(set)}).second;
  return has_new_change || has_new_weight;
}

}  // namespace delvewick
