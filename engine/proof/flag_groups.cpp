// The part of RegionGraph that sorts its hindering flags into independent groups.
#include <algorithm>

#include "engine/proof/disjoint_sets.h"
#include "engine/proof/region_graph.h"

namespace delvewick::proof {

void RegionGraph::form_groups() {
  const int count = flags_.hindering_count();
  DisjointSets joined{count};
  // Until the groups are numbered, each `group` holds one of its flags.
  const auto tie = [&](int& group, int flag) {
    if (!flags_.can_hinder(flag)) return;
    if (group == none) group = flag;
    joined.join(group, flag);
  };
  for (TriggerSite& site : sites_) {
    for (const int flag : site.flags) tie(site.group, flag);
  }
  for (Region& region : regions_) {
    for (const int flag : region.pickups) tie(region.group, flag);
    if (region.plate != none) tie(region.group, sites_[region.plate].group);
  }
  for (Exit& exit : exits_) {
    for (const int flag : reads_of(exit)) tie(exit.group, flag);
    if (exit.group == none) continue;
    // Taking the exit also triggers whatever is in the region beyond, so they belong to one group.
    tie(exit.group, regions_[exit.into].group);
    if (const auto* teleporter = level_->features.find<Teleporter>(level_->maze.beyond(exit.step)))
      tie(exit.group, regions_[at_[teleporter->to]].group);
  }

  for (int flag = 0; flag < count; ++flag) {
    if (is<CounterDigit>(flags_[flag])) joined.join(flag, flag - 1);
  }
  for (int flag = 0; flag < count; ++flag) {
    const int root = joined.root_of(flag);
    if (root == flag) groups_.emplace_back();
    group_numbers_.push_back(root == flag ? groups_left_++ : group_numbers_[root]);
    groups_[group_numbers_.back()].push_back(flag);
  }
  for (TriggerSite& site : sites_) site.group = group_of(site.group);
  for (Region& region : regions_) region.group = group_of(region.group);
  for (Exit& exit : exits_) exit.group = group_of(exit.group);
}

FlagSet RegionGraph::flags_of_group(int group) const {
  FlagSet flags{flags_.size()};
  if (group == none) return flags;
  for (const int flag : groups_[group]) flags.add(flag);
  return flags;
}

void RegionGraph::replace_group(int group, const std::vector<FixedExit>& exits) {
  budget_->spend(4 * (std::ssize(regions_) + std::ssize(exits_) + std::ssize(exits)) + std::ssize(sites_));
  for (const int flag : groups_[group]) hindering_.put(flag, false);
  --groups_left_;
  for (Region& region : regions_) {
    std::erase_if(region.levers, [&](int site) { return sites_[site].group == group; });
    if (region.group != group) continue;
    region.group = none;
    if (region.plate != none && sites_[region.plate].group == group) region.plate = none;
    for (int& flag : region.pickups) {
      if (group_of(flag) == group) flag = none;
    }
  }
  const auto removed = std::erase_if(exits_, [&](const Exit& exit) { return exit.group == group; });
  if (removed > 0 || !exits.empty()) add_fixed_exits(exits);
}

}  // namespace delvewick::proof
