#include "engine/generator/phases/spanning_tree.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "engine/generator/draft/distance_map.h"

namespace delvewick::generator {
namespace {

/// One flag for each site.
using SiteSet = std::vector<std::uint8_t>;

constexpr int longest_wing_corridor = 10;
/// A puzzle that wants a key is chosen as a wing as though it were this much nearer.
constexpr int pull_of_a_prize = 6;
constexpr int most_ways_tried_to_the_goal = 3;

class TreeDigger {
 public:
  TreeDigger(Draft& draft, const LevelSpec& spec, Tunneller& tunneller)
      : draft_{draft},
        tunneller_{tunneller},
        most_floor_{spec.most_floor()},
        count_{static_cast<int>(draft.sites.size())},
        root_{draft.plan.root},
        goal_{*draft.goal_site},
        is_waiting_(count_, 1) {
    is_waiting_[root_] = 0;
    for (const Site& site : draft.sites) {
      if (!site.prize) continue;
      // No other corridor may run across the door of a puzzle that is joined last.
      porch_ = site.doorways.front().cell + site.doorways.front().side;
      porch_reserve_ = std::exchange(draft[*porch_].reserve, Reserve::basin);
    }
  }

  bool dig_plain() {
    return grow(root_, [&](int site) { return is_ordinary(site); }) && join_goal() && join_prize();
  }

  bool has_only_goal_left() const {
    for (int site = 0; site < count_; ++site) {
      if (is_waiting_[site] != 0 && is_ordinary(site)) return false;
    }
    return is_waiting_[goal_] != 0;
  }

  /// The hub has four doors: the way in, two wings, and the gate behind which the goal lies.
  bool dig_round_hub() {
    const int hub = draft_.plan.hub;
    LockPlan lock;
    free_porch();
    for (const int site : sites_by_gap_from(hub)) {
      const bool may_be_wing = site != goal_ && !draft_.sites[site].is_den &&
                               (!draft_.sites[site].has_own_doors || draft_.sites[site].prize);
      if (may_be_wing && lock.wings.size() < 2 && join_hub(site, hub, longest_wing_corridor))
        lock.wings.push_back({site, site});
    }
    if (lock.wings.size() < 2) return false;

    const auto is_by_goal = [&](int site) {
      return site != hub && site != root_ && !draft_.sites[site].prize &&
             gap(site, goal_) < gap(hub, goal_) + 2 && gap(site, goal_) < gap(site, root_);
    };
    const std::vector<int> others = sites_by_gap_from(hub);
    const int first_inner = *std::ranges::find_if(others, [&](int site) {
      return site == goal_ || (is_by_goal(site) && leads_on(site) && is_waiting_[site] != 0);
    });
    if (!join_hub(first_inner, hub, most_floor_)) return false;
    lock.door = draft_.sites[first_inner].entry;
    draft_.plan.locks.push_back(std::move(lock));

    // With the goal straight behind the gate, the other sites have to be outside it.
    const bool has_inner_sites = first_inner != goal_;
    if (!grow(root_, [&](int site) { return is_ordinary(site) && !(has_inner_sites && is_by_goal(site)); }) ||
        !join_prize())
      return false;
    return !has_inner_sites ||
           (grow(first_inner, [&](int site) { return is_ordinary(site); }) && join_goal());
  }

 private:
  int gap(int one, int other) const { return gap_between(draft_.sites[one].box, draft_.sites[other].box); }
  void free_porch() {
    if (porch_) draft_[*porch_].reserve = porch_reserve_;
  }

  bool is_ordinary(int site) const { return site != goal_ && !draft_.sites[site].prize; }
  bool leads_on(int site) const { return draft_.sites[site].most_doors > 1; }

  /// A corridor that is the site's own takes no branches from others, and can be barred at its far end.
  void attach(int site, const Tunnel& tunnel, bool is_own_corridor) {
    const int parent = draft_[tunnel.end()].sector;
    draft_.sites[site].parent = parent;
    draft_.sites[site].entry = draft_.level.maze.reversed(is_own_corridor ? tunnel.mouth() : tunnel.door());
    dig_tunnel(draft_, tunnel, is_own_corridor ? site : parent);
    is_waiting_[site] = 0;
  }

  /// Prim's algorithm. A pair that cannot be joined, because it is walled in or has no doors left, is
  /// skipped.
  bool grow(int first, const std::function<bool(int)>& is_wanted) {
    struct Pair {
      int distance;
      int outside;
      int inside;
      auto operator<=>(const Pair&) const = default;
    };
    std::vector<Pair> pairs;
    pairs.reserve(count_ * count_ / 2);
    const auto is_waiting = [&](int site) { return is_waiting_[site] != 0 && is_wanted(site); };
    const auto admit = [&](int site) {
      is_open_[site] = 1;
      for (int other = 0; other < count_; ++other) {
        if (!is_waiting(other)) continue;
        pairs.push_back({gap(site, other), other, site});
        std::ranges::push_heap(pairs, std::greater{});
      }
    };
    is_open_.assign(count_, 0);
    admit(first);
    int left = static_cast<int>(pairs.size());
    const Tunneller::EndTest is_joined = [&](Cell end, int) { return is_open_[draft_[end].sector] != 0; };
    for (int failures = 0; left > 0 && !pairs.empty() && failures < count_ && draft_.floor <= most_floor_;) {
      std::ranges::pop_heap(pairs, std::greater{});
      const Pair pair = pairs.back();
      pairs.pop_back();
      if (!is_waiting(pair.outside)) continue;
      const auto tunnel =
          tunneller_.find(pair.outside, draft_.sites[pair.inside].box, most_floor_, is_joined);
      if (!tunnel) {
        ++failures;
        continue;
      }
      attach(pair.outside, *tunnel, false);
      admit(pair.outside);
      --left;
    }
    return left == 0;
  }

  /// The goal comes last, and by the nearest site that keeps it a long walk from the arrival.
  bool join_goal() {
    const DistanceMap from_start{draft_, draft_.start};
    const int least = least_stairs_walk(draft_) - steps_inside_goal();
    std::vector<std::pair<int, int>> choices;
    for (int site = 0; site < count_; ++site) {
      if (is_open_[site] == 0 || site == root_) continue;
      const Site& host = draft_.sites[site];
      const int walk =
          from_start[host.entry.cell] + gap(site, goal_) + std::min(host.box.width, host.box.height);
      choices.emplace_back(gap(site, goal_) + 2 * std::max(0, least - walk) + (leads_on(site) ? 0 : 4), site);
    }
    std::ranges::sort(choices);
    choices.resize(std::min<std::size_t>(choices.size(), most_ways_tried_to_the_goal));
    const Tunneller::EndTest is_far_enough = [&](Cell end, int steps) {
      return is_open_[draft_[end].sector] != 0 && from_start[end] + steps >= least;
    };
    return std::ranges::any_of(choices, [&](const std::pair<int, int>& choice) {
      const auto tunnel = tunneller_.find(goal_, draft_.sites[choice.second].box, most_floor_, is_far_enough);
      if (tunnel) attach(goal_, *tunnel, false);
      return tunnel.has_value();
    });
  }

  /// A puzzle that wants a key comes last, since its corridor takes no branches and would be in their way.
  bool join_prize() {
    free_porch();
    for (int site = 0; site < count_; ++site) {
      if (is_waiting_[site] == 0 || !draft_.sites[site].prize) continue;
      int nearest = root_;
      for (int other = 0; other < count_; ++other) {
        if (is_open_[other] != 0 && other != root_ &&
            (nearest == root_ || gap(site, other) < gap(site, nearest)))
          nearest = other;
      }
      // With a cell of corridor or more, there is a place for a gate that is not the puzzle's own door.
      const auto tunnel =
          tunneller_.find(site, draft_.sites[nearest].box, most_floor_, [&](Cell end, int steps) {
            return is_open_[draft_[end].sector] != 0 && steps > 1 && draft_[end].site != root_;
          });
      if (!tunnel) return false;
      attach(site, *tunnel, true);
    }
    return true;
  }

  /// At least this many steps will lie between the goal's door and the stairs.
  int steps_inside_goal() const {
    const Area& box = draft_.sites[goal_].box;
    return std::min(box.width, box.height) / 2;
  }

  /// Joins the site to a door of the hub's that is for it alone.
  bool join_hub(int site, int hub, int most_cells) {
    const auto tunnel = tunneller_.find(site, draft_.sites[hub].box, most_cells,
                                        [&](Cell end, int) { return draft_[end].site == hub; });
    // Two rooms that abut have one door between them, which is not always free for a gate.
    if (!tunnel || (tunnel->length() == 1 && draft_.sites[site].has_own_doors && !draft_.sites[site].prize))
      return false;
    attach(site, *tunnel, true);
    return true;
  }

  /// The sites that are not joined yet, nearest first.
  std::vector<int> sites_by_gap_from(int hub) const {
    std::vector<int> sites;
    for (int site = 0; site < count_; ++site) {
      if (site != hub && is_waiting_[site] != 0) sites.push_back(site);
    }
    std::ranges::stable_sort(sites, {}, [&](int site) {
      return gap(site, hub) - (draft_.sites[site].prize ? pull_of_a_prize : 0);
    });
    return sites;
  }

  Draft& draft_;
  Tunneller& tunneller_;
  int most_floor_;
  int count_;
  int root_;
  int goal_;
  SiteSet is_waiting_;
  std::optional<Cell> porch_;
  Reserve porch_reserve_ = Reserve::none;
  /// The sectors that a new corridor may join.
  SiteSet is_open_;
};

}  // namespace

Verdict dig_spanning_tree(Draft& draft, const LevelSpec& spec, Tunneller& tunneller) {
  TreeDigger digger{draft, spec, tunneller};
  const bool is_hub = draft.plan.lock_pattern == Pattern::hub;
  if (is_hub ? digger.dig_round_hub() : digger.dig_plain()) return std::nullopt;
  if (draft.floor > spec.most_floor())
    return Rejection{"room_share", "the rooms leave too little floor for corridors"};
  if (!is_hub && digger.has_only_goal_left())
    return Rejection{"loops", "no way to the goal's room is long enough"};
  if (is_hub) return Rejection{"rooms", "the hub cannot be joined to two wings and the goal"};
  return Rejection{"abutting", "a room is walled in by its neighbours"};
}

bool is_in_branch(const Draft& draft, int site, int root) {
  while (site != root && site != no_site) site = draft.sites[site].parent;
  return site == root;
}

}  // namespace delvewick::generator
