#include "engine/proof/reach.h"

#include <algorithm>
#include <deque>
#include <map>
#include <utility>

namespace delvewick::proof {
namespace {

// Floods the level with one set of flags at a time, the newest first. A party that stands where another
// stood, with no more flags and the same hindrances, is dropped: so keys cost their number, not their orders.
class ReachSearch {
 public:
  ReachSearch(const RegionGraph& graph, Secrets secrets, Wanted wanted, bool opens_locks, Budget& budget)
      : graph_{graph},
        secrets_{secrets},
        wanted_{wanted},
        opens_locks_{opens_locks},
        budget_{budget},
        hindering_{graph.flags().all_hindering()},
        reach_{std::vector<std::uint8_t>(graph.regions().size()), static_cast<int>(graph.regions().size())} {
    budget.spend(graph.flags().size());
    visits_.reserve(graph.regions().size());
  }

  Reach run(int region, const FlagSet& flags) && {
    sets_.push_back(flags);
    touch(region);
    gains_.push_back({0, region, region});
    while (!gains_.empty() && !has_enough()) {
      const Gain gain = gains_.back();
      gains_.pop_back();
      flood(gain.region, set_after(gain));
    }
    return std::move(reach_);
  }

 private:
  /// A move that adds to a set of flags, by way of a teleporter's region or straight into `region`.
  struct Gain {
    int set = 0;
    int by_way_of = 0;
    int region = 0;
  };
  /// One of a list of the best sets with which the party has stood in a region.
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
    for (const int region : {gain.by_way_of, gain.region}) {
      for (const int flag : graph_.regions()[region].pickups) flags.add(flag);
    }
    if (opens_locks_) {
      budget_.spend(std::ssize(graph_.exits_of(gain.region)));
      for (const Exit& exit : graph_.exits_of(gain.region)) {
        if (can_open(flags, exit)) flags.add(exit.lock);
      }
    }
    sets_.push_back(std::move(flags));
    return static_cast<int>(sets_.size()) - 1;
  }

  /// False if the party has been there already with as much.
  bool visit(int& list, int set) {
    int outdone = none;
    for (int at = list; at != none; at = visits_[at].next) {
      const int earlier = visits_[at].set;
      if (earlier == set) return false;
      budget_.spend(sets_[set].cost());
      if (sets_[earlier].includes(sets_[set])) return false;
      if (sets_[set].includes(sets_[earlier])) outdone = at;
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

  void flood(int first, int set) {
    const FlagSet& flags = sets_[set];
    std::vector<int>& lists = lists_[flags & hindering_];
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
      leave(region, set, lists);
    }
  }

  void leave(int region, int set, std::vector<int>& lists) {
    const FlagSet& flags = sets_[set];
    const std::span<const Exit> exits = graph_.exits_of(region);
    budget_.spend(1 + std::ssize(exits));
    if (std::ranges::any_of(exits, [&](const Exit& exit) { return can_open(flags, exit); })) {
      gains_.push_back({set, region, region});
      return;
    }
    for (const Exit& exit : exits) {
      if (exit.is_secret && secrets_ == Secrets::as_walls) continue;
      const int end = graph_.cross(exit, [&](int flag) { return flags.has(flag); }).region;
      if (end == none) continue;
      reach_.goals |= exit.within_reach;
      touch(exit.into);
      touch(end);
      if (adds_to(flags, exit.into) || adds_to(flags, end)) {
        gains_.push_back({set, exit.into, end});
      } else if (visit(lists[end], set)) {
        open_.push_back(end);
      }
    }
  }

  const RegionGraph& graph_;
  Secrets secrets_;
  Wanted wanted_;
  bool opens_locks_;
  Budget& budget_;
  FlagSet hindering_;
  Reach reach_;

  std::deque<FlagSet> sets_;
  std::vector<Gain> gains_;
  std::vector<int> open_;
  /// For each set of hindering flags and each region, its first visit.
  std::map<FlagSet, std::vector<int>> lists_;
  std::vector<RegionVisit> visits_;
};

}  // namespace

Reach find_reach(const RegionGraph& graph, int region, const FlagSet& flags, Secrets secrets, Wanted wanted,
                 Budget& budget) {
  // Few levels need a door to stay open, and a level may have thousands that could.
  Reach reach = ReachSearch{graph, secrets, wanted, false, budget}.run(region, flags);
  const bool is_enough = reach.goals == graph.goals() && (wanted == Wanted::goals || reach.untouched == 0);
  if (is_enough || std::ranges::none_of(graph.exits(), &Exit::is_free_way)) return reach;
  return ReachSearch{graph, secrets, wanted, true, budget}.run(region, flags);
}

}  // namespace delvewick::proof
