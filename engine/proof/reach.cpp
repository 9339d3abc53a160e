#include "engine/proof/reach.h"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

namespace delvewick::proof {
namespace {

struct ReachOptions {
  bool opens_locks = false;
  /// Distinguishes states only by the group that changed last. The cost is then the sum of the groups' states
  /// instead of their product, but a way may be missed.
  bool by_group = false;
};

// Flood-fills the level with one set of flags at a time, newest first. A state is dropped if the same region
// was reached with at least its flags and the same hindering ones. So the cost grows with the number of keys,
// not with their permutations.
class ReachSearch {
 public:
  ReachSearch(const RegionGraph& graph, Secrets secrets, Wanted wanted, ReachOptions options, Budget& budget)
      : graph_{graph},
        secrets_{secrets},
        wanted_{wanted},
        opens_locks_{options.opens_locks},
        by_group_{options.by_group},
        budget_{budget},
        hindering_{graph.hindering()},
        reach_{std::vector<std::uint8_t>(graph.regions().size()), static_cast<int>(graph.regions().size())} {
    budget.spend(graph.flags().size());
    visits_.reserve(2 * graph.regions().size());
    gains_.reserve(graph.regions().size());
    open_.reserve(graph.regions().size());
  }

  Reach run(int region, const FlagSet& flags) && {
    sets_.push_back(flags);
    for (const int flag : graph_.regions()[region].pickups) {
      if (!hindering_.has(flag)) sets_.back().add(flag);
    }
    touch(region);
    gains_.push_back({0, region});
    while (!gains_.empty() && !has_enough()) {
      const Gain gain = gains_.back();
      gains_.pop_back();
      flood(gain.region, set_after(gain), gain.group);
    }
    return std::move(reach_);
  }

 private:
  /// A move into `region` or within it that changes a set of flags.
  struct Gain {
    int set = 0;
    int region = 0;
    /// The group that changed last.
    int group = none;
    const Exit* exit = nullptr;
    int site = none;
  };
  /// A node in a region's linked list of the best flag sets that have reached it.
  struct RegionVisit {
    int set = 0;
    int next = none;
  };

  bool has_enough() const {
    return reach_.goals == graph_.goals() && (wanted_ == Wanted::goals || reach_.untouched == 0);
  }

  void touch(int region) { reach_.untouched -= std::exchange(reach_.touched[region], 1) == 0 ? 1 : 0; }

  bool adds_to(const FlagSet& flags, int region) const {
    return std::ranges::any_of(graph_.regions()[region].pickups,
                               [&](int flag) { return flag != none && !flags.has(flag); });
  }

  bool can_open(const FlagSet& flags, const Exit& exit) const {
    return opens_locks_ && exit.is_free_way && !flags.has(exit.lock) && !flags.has(exit.key);
  }

  int set_after(const Gain& gain) {
    FlagSet flags = sets_[gain.set];
    budget_.spend(8 * flags.cost());
    if (gain.exit) flags = graph_.after_arriving(gain.exit->into, std::move(flags));
    if (std::optional<FlagSet> changed = graph_.after_running(gain.site, flags)) flags = *std::move(changed);
    if (gain.exit != nullptr && gain.exit->into != gain.region)
      flags = graph_.after_arriving(gain.region, std::move(flags));
    if (opens_locks_) {
      budget_.spend(std::ssize(graph_.exits_of(gain.region)));
      for (const Exit& exit : graph_.exits_of(gain.region)) {
        if (can_open(flags, exit)) flags.add(exit.lock);
      }
    }
    sets_.push_back(std::move(flags));
    return static_cast<int>(sets_.size()) - 1;
  }

  /// Returns false if the region was already reached with at least these flags.
  bool visit(int& list, int set) {
    int outdone = none;
    for (int at = list; at != none; at = visits_[at].next) {
      const int earlier = visits_[at].set;
      if (earlier == set) return false;
      budget_.spend(sets_[set].cost());
      if (sets_[earlier].includes(sets_[set], hindering_)) return false;
      if (sets_[set].includes(sets_[earlier], hindering_)) outdone = at;
    }
    if (outdone == none) {
      visits_.push_back({set, list});
      list = static_cast<int>(visits_.size()) - 1;
    } else {
      visits_[outdone].set = set;
    }
    ++budget_.states;
    return true;
  }

  void flood(int first, int set, int group) {
    const FlagSet& flags = sets_[set];
    std::vector<int>& lists = by_group_ ? lists_[{group, flags & graph_.flags_of_group(group)}]
                                        : lists_[{none, flags & hindering_}];
    if (lists.empty()) {
      budget_.spend(std::ssize(graph_.regions()));
      lists.resize(graph_.regions().size(), none);
    }
    if (!visit(lists[first], set)) return;
    open_.assign(1, first);
    while (!open_.empty()) {
      const int region = open_.back();
      open_.pop_back();
      reach_.goals |= graph_.regions()[region].goals;
      if (has_enough()) return;
      leave(region, set, group, lists);
    }
  }

  int group_after(const Exit& exit, int end, int group) const {
    for (const int region : {exit.into, end}) {
      if (graph_.regions()[region].group != none) return graph_.regions()[region].group;
    }
    return group;
  }

  void leave(int region, int set, int group, std::vector<int>& lists) {
    const FlagSet& flags = sets_[set];
    const std::span<const Exit> exits = graph_.exits_of(region);
    budget_.spend(1 + std::ssize(exits));
    if (std::ranges::any_of(exits, [&](const Exit& exit) { return can_open(flags, exit); })) {
      gains_.push_back({set, region, group});
      return;
    }
    for (const int site : graph_.regions()[region].levers) {
      const int own = graph_.sites()[site].group;
      if (graph_.after_running(site, flags))
        gains_.push_back({set, region, own == none ? group : own, nullptr, site});
    }
    for (const Exit& exit : exits) {
      if (exit.is_uncertain || (exit.is_secret && secrets_ == Secrets::as_walls)) continue;
      const int end = graph_.cross(exit, [&](int flag) { return flags.has(flag); }).region;
      if (end == none) continue;
      reach_.goals |= exit.within_reach;
      touch(exit.into);
      touch(end);
      const int plate = graph_.plate_of(exit);
      if (adds_to(flags, exit.into) || adds_to(flags, end) ||
          (plate != none && graph_.after_running(plate, flags))) {
        gains_.push_back({set, end, group_after(exit, end, group), &exit, plate});
      } else if (visit(lists[end], set)) {
        open_.push_back(end);
      }
    }
  }

  const RegionGraph& graph_;
  Secrets secrets_;
  Wanted wanted_;
  bool opens_locks_;
  bool by_group_;
  Budget& budget_;
  const FlagSet& hindering_;
  Reach reach_;

  std::deque<FlagSet> sets_;
  std::vector<Gain> gains_;
  std::vector<int> open_;
  /// For each set of hindering flags and each region, its first visit.
  std::map<std::pair<int, FlagSet>, std::vector<int>> lists_;
  std::vector<RegionVisit> visits_;
};

}  // namespace

Reach find_reach(const RegionGraph& graph, int region, const FlagSet& flags, Secrets secrets, Wanted wanted,
                 Budget& budget) {
  const auto search = [&](ReachOptions options) {
    return ReachSearch{graph, secrets, wanted, options, budget}.run(region, flags);
  };
  const auto is_enough = [&](const Reach& reach) {
    return reach.goals == graph.goals() && (wanted == Wanted::goals || reach.untouched == 0);
  };
  if (graph.groups_left() > 1) {
    if (Reach reach = search({.by_group = true}); is_enough(reach)) return reach;
  }
  // First search without tracking opened doors: few levels need that, and a level may have thousands of them.
  Reach reach = search({});
  if (is_enough(reach) || std::ranges::none_of(graph.exits(), &Exit::is_free_way)) return reach;
  return search({.opens_locks = true});
}

Reach find_reach_from_arrival(const RegionGraph& graph, Secrets secrets, Wanted wanted, Budget& budget,
                              int given) {
  const int start = graph.region_at(arrival(graph.level()));
  FlagSet flags{graph.flags().size()};
  flags.add(given);
  return find_reach(graph, start, graph.after_arriving(start, std::move(flags)), secrets, wanted, budget);
}

}  // namespace delvewick::proof
