// Phase 2: the shortcut, a spanning tree of corridors, the loops that the patterns need, extra links, and
// side passages.
#include <algorithm>
#include <cstdlib>
#include <map>

#include "engine/generator/phases/lock_plans.h"
#include "engine/generator/phases/phases.h"
#include "engine/generator/phases/shortcuts.h"
#include "engine/generator/phases/spanning_tree.h"
#include "engine/generator/phases/spurs.h"
#include "engine/generator/phases/stair_sites.h"
#include "engine/generator/phases/two_ways.h"

namespace delvewick::generator {
namespace {

constexpr int longest_extra_link = 16;
/// A link that is this much longer than the gap between its rooms is not worth the search.
constexpr int most_cells_astray = 9;
constexpr int tries_for_a_second_way = 5;

/// Digs links beyond the spanning tree. Each stays behind the same locks or is a one-way exit from the locked
/// area, and keeps the stairs apart.
class LoopDigger {
 public:
  LoopDigger(Draft& draft, Tunneller& tunneller, const StairDistances& walks, int most_floor, int most_exits,
             Random& random)
      : draft_{draft},
        tunneller_{tunneller},
        walks_{walks},
        most_floor_{most_floor},
        most_exits_{most_exits},
        random_{random} {
    const FloorPlan& plan = draft.plan;
    loops_ = (plan.shortcut == ShortcutKind::gate ? 1 : 0) + (plan.second_door ? 1 : 0);
    for (const LockPlan& lock : plan.locks) {
      for (const Wing& wing : lock.wings) loops_ += wing.way_back ? 1 : 0;
    }
  }

  int loops() const { return loops_; }

  void add_loop(int site) {
    if (const std::optional<Tunnel> tunnel = find_link(site)) dig_link(site, *tunnel);
  }

  /// Links two places so that a stretch of the way to the stairs gets a much shorter or longer way round it.
  bool add_second_way(int most_tries) {
    const int direct = walks_.from_start[draft_.down_stairs];
    // Twice the steps along that way at which one turns off it, less a constant.
    const auto turning = [&](Cell cell) { return walks_.from_start[cell] - walks_.to_stairs[cell]; };
    for (int tries = 0; tries < most_tries; ++tries) {
      const int site = random_.below(static_cast<int>(draft_.sites.size()));
      const std::optional<Tunnel> tunnel = find_link(site);
      if (!tunnel || is_exit(site, draft_[tunnel->end()].sector)) continue;
      Cell early = tunnel->door().cell;
      Cell late = tunnel->end();
      if (turning(early) > turning(late)) std::swap(early, late);
      const int by_link = walks_.from_start[early] + tunnel->length() + walks_.to_stairs[late];
      const bool has_corridor_to_trap = by_link > direct || tunnel->length() > 3;
      if (turning(late) - turning(early) < 10 || !two_ways_detour.contains(std::abs(by_link - direct)) ||
          !has_corridor_to_trap)
        continue;
      dig_link(site, *tunnel);
      return true;
    }
    return false;
  }

  /// Draws two random sites and returns the one with fewer doors.
  int pick_site_with_few_doors() {
    const int one = random_.below(static_cast<int>(draft_.sites.size()));
    const int other = random_.below(static_cast<int>(draft_.sites.size()));
    return one != draft_.goal_site && draft_.sites[one].doors <= draft_.sites[other].doors ? one : other;
  }

 private:
  struct LinkSearch {
    std::optional<Tunnel> tunnel;
    std::int64_t work = 0;
  };

  bool is_exit(int site, int other) const { return draft_.lock_tiers[site] != draft_.lock_tiers[other]; }

  bool may_link(int site, int other) const {
    if (draft_.sites[other].has_own_doors) return false;
    return !is_exit(site, other) || (std::ssize(draft_.plan.exits) < most_exits_ &&
                                     draft_.lock_tiers[site] == goal_tier && draft_.lock_tiers[other] == 0);
  }

  bool are_next_door(int one, int other) const {
    const int parent = draft_.sites[one].parent;
    const int other_parent = draft_.sites[other].parent;
    return parent == other || other_parent == one ||
           std::ranges::count(linked_, std::pair<int, int>{std::minmax(one, other)}) > 0;
  }

  /// A nearby site that it has no corridor to, if possible, so that the new loop includes other rooms.
  std::optional<int> choose_partner(int site) {
    draft_.work += 2 * std::ssize(draft_.sites) + std::ssize(linked_);
    std::optional<std::pair<int, int>> best;
    for (int other = 0; other < std::ssize(draft_.sites); ++other) {
      if (other == site || !may_link(site, other)) continue;
      const int gap = gap_between(draft_.sites[site].box, draft_.sites[other].box);
      if (gap > longest_extra_link) continue;
      const int cost = gap + random_.below(8) + (are_next_door(site, other) ? 10 : 0) +
                       (other == draft_.goal_site || is_exit(site, other) ? 4 : 0);
      if (!best || cost < best->first) best = {cost, other};
    }
    return best ? std::optional{best->second} : std::nullopt;
  }

  std::optional<Tunnel> find_link(int site) {
    if (draft_.sites[site].doors >= draft_.sites[site].most_doors) return std::nullopt;
    const std::optional<int> partner = choose_partner(site);
    if (!partner) return std::nullopt;
    const auto [entry, is_new] = searches_.try_emplace({site, *partner});
    LinkSearch& search = entry->second;
    if (is_new) {
      const std::int64_t before = draft_.work;
      search.tunnel = search_for_link(site, *partner);
      search.work = draft_.work - before;
    } else {
      draft_.work += search.work;
    }
    return search.tunnel;
  }

  std::optional<Tunnel> search_for_link(int site, int partner) {
    const int gap = gap_between(draft_.sites[site].box, draft_.sites[partner].box);
    const bool is_parent = draft_.sites[site].parent == partner;
    // The distances are from before any link was dug, so they know nothing of the newer corridors.
    const auto may_end = [&](Cell end, int) {
      return draft_[end].sector == partner && (!is_parent || draft_[end].site == partner) &&
             walks_.from_start[end] != DistanceMap::far &&
             (!is_exit(site, partner) || draft_[end].site != draft_.plan.root);
    };
    auto tunnel = tunneller_.find(
        site, draft_.sites[partner].box,
        std::min({longest_extra_link, gap + most_cells_astray, most_floor_ - draft_.floor}), may_end);
    if (!tunnel) return std::nullopt;
    const Cell door = tunnel->door().cell;
    const bool keeps_stairs_apart =
        walks_.allow(door, tunnel->end(), tunnel->length()) &&
        (is_exit(site, partner) || walks_.allow(tunnel->end(), door, tunnel->length()));
    return keeps_stairs_apart ? std::move(tunnel) : std::nullopt;
  }

  void dig_link(int site, const Tunnel& tunnel) {
    const CellInfo& end = draft_[tunnel.end()];
    linked_.emplace_back(std::minmax<int>(site, end.sector));
    dig_tunnel(draft_, tunnel, site);
    if (is_exit(site, end.sector)) {
      note_one_way(draft_, tunnel.mouth());
      draft_.plan.exits.push_back(tunnel.mouth());
    } else if (!draft_.sites[site].has_own_doors) {
      draft_.plan.spare_doors.push_back(tunnel.door());
    }
    ++loops_;
    searches_.clear();
  }

  Draft& draft_;
  Tunneller& tunneller_;
  const StairDistances& walks_;
  int most_floor_;
  int most_exits_;
  Random& random_;
  int loops_ = 0;
  /// The pairs of sites that have an extra link, the lower first.
  std::vector<std::pair<int, int>> linked_;
  /// The searches from a site to a partner since the last link was dug, which would end the same way again.
  std::map<std::pair<int, int>, LinkSearch> searches_;
};

void start_sectors(Draft& draft) {
  for (const Cell cell : draft.room_cells) draft[cell].sector = draft[cell].site;
  for (const Cell cell : draft.passage_cells) draft[cell].sector = draft[cell].site;
  for (const Spur& pier : draft.spurs) {
    for (const Cell cell : pier.cells) draft[cell].sector = draft[pier.mouth.cell].sector;
  }
  draft.lock_tiers.assign(draft.sites.size(), 0);
}

Verdict dig_loops(Draft& draft, const LevelSpec& spec, Tunneller& tunneller, int most_floor, Random& random) {
  const Preset& preset = spec.preset;
  const StairDistances walks{draft};
  if (Verdict rejection = plan_locks(draft, spec, tunneller, walks, random)) return rejection;
  int most_exits = spec.has_tricks() ? preset.one_ways.high : 0;
  // A cramped level may have no other place for a loop.
  if (!draft.plan.lock_pattern) most_exits = std::max(most_exits, 1);
  LoopDigger digger{draft, tunneller, walks, most_floor, most_exits, random};
  if (draft.plan.wants_two_ways) {
    // A floor with no lock has no other pattern.
    const bool is_needed = draft.plan.locks.empty();
    if (!digger.add_second_way(tries_for_a_second_way * (is_needed ? 4 : 1)) && is_needed)
      return Rejection{"loops", "no stretch of the way to the stairs can have a second way round it"};
  }
  for (int room = 0; room < std::ssize(draft.level.rooms); ++room) {
    if (random.chance(preset.extra_links)) digger.add_loop(room);
  }
  const int wanted = roll(random, preset.loops);
  // A loop is a better use of floor than a dead end, which has to be walked twice.
  const int well_short = spec.least_floor() * 92 / 100;
  for (int tries = 3 * preset.loops.high; tries > 0 && (digger.loops() < wanted || draft.floor < well_short);
       --tries) {
    digger.add_loop(digger.pick_site_with_few_doors());
  }
  if (digger.loops() < 1) return Rejection{"room_share", "the rooms leave too little floor for a loop"};
  return std::nullopt;
}

}  // namespace

Verdict dig_corridors(Draft& draft, const LevelSpec& spec, Random& random) {
  const Preset& preset = spec.preset;
  // Some floor is kept back for closets and trap runs.
  const int most_floor = spec.most_floor() - 2 * preset.closets.low - 4 * preset.trap_runs.low;
  start_sectors(draft);
  if (Verdict rejection = estimate_start_and_goal(draft)) return rejection;
  Tunneller tunneller{draft, spec, random};
  if (Verdict rejection = dig_shortcut(draft, tunneller)) return rejection;
  if (Verdict rejection = dig_spanning_tree(draft, spec, tunneller)) return rejection;
  if (draft.floor > most_floor)
    return Rejection{"room_share", "the rooms leave too little floor for corridors"};
  if (Verdict rejection = dig_loops(draft, spec, tunneller, most_floor, random)) return rejection;

  for (int runs = roll(random, preset.trap_runs); runs > 0 && draft.floor + 6 < most_floor; --runs) {
    dig_spur(draft, spec, SpurKind::trap_run, {4, 6}, random);
  }
  const int nearly_enough = spec.least_floor() - 2 * preset.closets.high;
  while (draft.floor < nearly_enough && dig_spur(draft, spec, SpurKind::passage, {3, 9}, random)) {
  }
  return std::nullopt;
}

}  // namespace delvewick::generator
