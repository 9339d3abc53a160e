#include "engine/generator/phases/lock_plans.h"

#include <algorithm>
#include <functional>

#include "engine/generator/phases/plan_deal.h"
#include "engine/generator/phases/spanning_tree.h"

namespace delvewick::generator {
namespace {

constexpr int most_wings_tried = 6;
constexpr int tries_for_lock_first = 4;
constexpr int longest_way_back = 14;
/// About how far inside its room a key lies.
constexpr int steps_inside_a_wing = 4;
/// Two ways that open nearer to each other than this would seem to be one.
constexpr int least_gap_between_ways = 5;

/// A site whose entry could be locked, and a site outside it that could hold the key.
struct LockAndWing {
  int merit = 0;
  int locked = 0;
  int wing = 0;
  auto operator<=>(const LockAndWing&) const = default;
};

class LockPlanner {
 public:
  LockPlanner(Draft& draft, const LevelSpec& spec, Tunneller& tunneller, const StairDistances& walks,
              Random& random)
      : draft_{draft},
        spec_{spec},
        plan_{draft.plan},
        tunneller_{tunneller},
        walks_{walks},
        random_{random},
        count_{static_cast<int>(draft.sites.size())} {}

  bool plan() {
    if (!plan_.lock_pattern) return plan_without_wing();
    switch (*plan_.lock_pattern) {
      case Pattern::hub:
        enclose(draft_[plan_.locks[0].door.cell + plan_.locks[0].door.side].sector, goal_tier);
        for (const Wing& wing : plan_.locks[0].wings) enclose(wing.root, ++wings_);
        return true;
      case Pattern::two_doors:
      case Pattern::portal:
        return plan_without_wing();
      case Pattern::drop:
      case Pattern::changed_way:
        return plan_with_wing(lock_sites(), true);
      default:
        return plan_chain();
    }
  }

 private:
  const Site& site(int index) const { return draft_.sites[index]; }

  /// Whether a floor cell's site lets a lock or a one-way door be hung beside it. In the arrival, a gate
  /// would draw the party's eye from the giant.
  bool takes_doors(Cell cell) const {
    const int index = draft_[cell].site;
    return index == no_site || (index != plan_.root && !site(index).has_own_doors);
  }

  bool can_be_barred(int index) const {
    const EdgeId entry = site(index).entry;
    return index != plan_.root && takes_doors(entry.cell) && takes_doors(entry.cell + entry.side);
  }

  template <class Counts>
  int count_in_branch(int root, const Counts& counts) const {
    int count = 0;
    for (int index = 0; index < count_; ++index)
      count += counts(site(index)) && is_in_branch(draft_, index, root) ? 1 : 0;
    return count;
  }

  void enclose(int root, int tier) {
    for (int index = 0; index < count_; ++index) {
      if (draft_.lock_tiers[index] == 0 && is_in_branch(draft_, index, root)) draft_.lock_tiers[index] = tier;
    }
  }

  /// The sites on the way to the goal whose entries could be locked.
  std::vector<int> lock_sites() const {
    std::vector<int> sites;
    for (int index = *draft_.goal_site; index != plan_.root; index = site(index).parent) {
      if (can_be_barred(index)) sites.push_back(index);
    }
    return sites;
  }

  /// A good locked area has a few rooms, and leaves some outside.
  int merit_of_area(int locked) const {
    const int inside = count_in_branch(locked, [](const Site&) { return true; });
    return 3 * std::min(inside, 2) + 2 * std::min(count_ - inside, 5);
  }

  bool is_beyond(int wing, int locked) const {
    const std::optional<Cell> prize = site(wing).prize;
    const int to_key =
        prize ? walks_.from_start[*prize] : walks_.from_start[site(wing).entry.cell] + steps_inside_a_wing;
    return to_key > walks_.from_start[site(locked).entry.cell];
  }

  /// A puzzle is on the main route only if it holds a key. In a chain it may hold the second.
  int merit_of_wing(int wing, int locked) const {
    return (is_beyond(wing, locked) ? 20 : 0) + (site(wing).prize ? 50 : 0);
  }

  bool could_be_wing(int wing, int locked) const {
    const bool may_stay_open =
        site(wing).prize && plan_.lock_pattern == Pattern::round_trip && spec_.preset.locks.low == 1;
    return draft_.lock_tiers[wing] == 0 && !site(wing).is_den && (may_stay_open || can_be_barred(wing)) &&
           !is_in_branch(draft_, wing, locked) && !is_in_branch(draft_, locked, wing) &&
           !is_in_branch(draft_, *draft_.goal_site, wing);
  }

  /// Best first. The party should meet the lock before the key, and the two should be near as the crow flies.
  std::vector<LockAndWing> rank_wings(const std::vector<int>& lock_sites) {
    // In a chain, the puzzle may hold the second key.
    const bool needs_prize =
        wants_prize(draft_) && plan_.locks.empty() && plan_.lock_pattern != Pattern::key_chain;
    // A puzzle leaves few choices, so its merit alone would too often put the key first.
    const bool needs_lock_first = needs_prize && draft_.attempt < tries_for_lock_first;
    std::vector<LockAndWing> choices;
    for (const int locked : lock_sites) {
      const Cell porch = site(locked).entry.cell;
      const int area = merit_of_area(locked);
      draft_.work += count_;
      for (int wing = 0; wing < count_; ++wing) {
        if (!could_be_wing(wing, locked) || (needs_prize && !site(wing).prize) ||
            (needs_lock_first && !is_beyond(wing, locked)))
          continue;
        const int gap = gap_between(site(wing).box, {porch.x, porch.y, 1, 1});
        choices.push_back({area + merit_of_wing(wing, locked) - gap + random_.below(4), locked, wing});
      }
    }
    std::ranges::sort(choices, std::greater{});
    choices.resize(std::min<std::size_t>(choices.size(), most_wings_tried));
    return choices;
  }

  /// A drop takes in the room before the key's as well, if that is also off the way to the lock.
  int root_of_wing(const LockAndWing& choice) const {
    const int before = site(choice.wing).parent;
    return plan_.lock_pattern == Pattern::drop && could_be_wing(before, choice.locked) ? before : choice.wing;
  }

  /// Only a way back may use a puzzle's back door, so the caller restores `most_doors`.
  void open_back_door(int index) {
    Site& room = draft_.sites[index];
    if (!room.prize || !room.back_door) return;
    room.most_doors = room.doors + 1;
    if (draft_[room.back_door->cell].doorways.has(room.back_door->side)) return;
    room.doorways.push_back(*room.back_door);
    draft_[room.back_door->cell].doorways.add(room.back_door->side);
  }

  std::optional<Tunnel> find_way_back(const LockAndWing& choice, int root, const DistanceMap& to_lock) {
    const Cell porch = site(choice.locked).entry.cell;
    const Cell way_in = site(root).entry.cell;
    const auto may_end = [&](Cell end, int) {
      const int sector = draft_[end].sector;
      return to_lock[end] <= longest_tail && draft_.lock_tiers[sector] == 0 && takes_doors(end) &&
             manhattan_distance(end, way_in) + 1 >= least_gap_between_ways &&
             !is_in_branch(draft_, sector, root) && !is_in_branch(draft_, sector, choice.locked);
    };
    const int most_cells = std::min(longest_way_back, spec_.most_floor() - draft_.floor);
    const int most_doors = site(choice.wing).most_doors;
    open_back_door(choice.wing);
    auto tunnel = tunneller_.find(choice.wing, Area{porch.x, porch.y, 1, 1}.grown(1), most_cells, may_end);
    draft_.sites[choice.wing].most_doors = most_doors;
    if (!tunnel || !walks_.allow(tunnel->door().cell, tunnel->end(), tunnel->length())) return std::nullopt;
    // Where the old way stays open, nobody would take a new one that is longer.
    const bool is_the_only_way =
        plan_.lock_pattern == Pattern::drop || plan_.lock_pattern == Pattern::changed_way;
    const bool is_shorter = tunnel->length() + to_lock[tunnel->end()] + 4 <= to_lock[tunnel->door().cell];
    return is_the_only_way || is_shorter ? std::move(tunnel) : std::nullopt;
  }

  std::optional<Wing> make_wing(const LockAndWing& choice, bool needs_way_back) {
    const DistanceMap to_lock{draft_, site(choice.locked).entry.cell, WalkMode::inward,
                              std::max(longest_way_to_a_door(draft_), longest_way_back + longest_tail + 4)};
    Wing wing{root_of_wing(choice), choice.wing};
    const std::optional<Cell> prize = site(choice.wing).prize;
    const int old_way = prize ? to_lock[*prize] : to_lock[site(choice.wing).entry.cell] + steps_inside_a_wing;
    if (!needs_way_back && old_way <= longest_way_to_a_door(draft_)) return wing;
    const std::optional<Tunnel> tunnel = find_way_back(choice, wing.root, to_lock);
    if (!tunnel) return std::nullopt;
    dig_tunnel(draft_, *tunnel, choice.wing);
    note_one_way(draft_, tunnel->mouth());
    wing.way_back = WayBack{tunnel->door(), tunnel->mouth()};
    return wing;
  }

  bool plan_with_wing(const std::vector<int>& lock_sites, bool needs_way_back) {
    return std::ranges::any_of(rank_wings(lock_sites), [&](const LockAndWing& choice) {
      const std::optional<Wing> wing = make_wing(choice, needs_way_back);
      if (!wing) return false;
      if (plan_.locks.empty()) enclose(choice.locked, goal_tier);
      enclose(wing->root, ++wings_);
      plan_.locks.push_back({site(choice.locked).entry, {*wing}});
      return true;
    });
  }

  /// A lock and its wing, which may be locked in turn. The last key needs no wing.
  bool plan_chain() {
    const bool is_chain = plan_.lock_pattern == Pattern::key_chain;
    if (!plan_with_wing(lock_sites(), !is_chain)) return false;
    const IntRange locks = spec_.preset.locks;
    const int wanted =
        std::min(is_chain ? std::max(2, roll(random_, locks)) : locks.low, most_locks_at(spec_));
    while (std::ssize(plan_.locks) < wanted) {
      const int locked = plan_.locks.back().wings[0].root;
      if (plan_with_wing({locked}, false)) continue;
      plan_.locks.push_back({site(locked).entry});
      break;
    }
    return true;
  }

  /// How well a lock here would suit a puzzle that wants its key.
  int pull_of_prize(int locked) const {
    for (int index = 0; index < count_; ++index) {
      if (site(index).prize && !is_in_branch(draft_, index, locked))
        return std::max(0, 50 - manhattan_distance(*site(index).prize, site(locked).entry.cell)) +
               (is_beyond(index, locked) ? 10 : 0);
    }
    return 0;
  }

  /// For patterns whose key or switch may lie in any room near the lock.
  bool plan_without_wing() {
    std::vector<std::pair<int, int>> choices;
    for (const int locked : lock_sites()) {
      const auto is_plain_room = [](const Site& room) {
        return room.is_plain() && !room.is_maze && !room.is_den;
      };
      // A teleporter needs a plain room on each side, and the arrival does not count.
      const int inside = count_in_branch(locked, is_plain_room);
      const int outside = count_in_branch(plan_.root, is_plain_room) - inside - 1;
      if (plan_.lock_pattern == Pattern::portal && (inside < 1 || outside < 1)) continue;
      bool is_met_first = false;
      for (int wing = 0; wing < count_; ++wing)
        is_met_first = is_met_first || (could_be_wing(wing, locked) && is_beyond(wing, locked));
      choices.emplace_back(
          merit_of_area(locked) + (is_met_first ? 20 : 0) + pull_of_prize(locked) + random_.below(4), locked);
    }
    std::ranges::sort(choices, std::greater{});
    const auto chosen = std::ranges::find_if(choices, [&](const std::pair<int, int>& choice) {
      return plan_.lock_pattern != Pattern::two_doors || dig_second_door(choice.second);
    });
    if (chosen == choices.end()) return false;
    enclose(chosen->second, goal_tier);
    plan_.locks.push_back({site(chosen->second).entry});
    return true;
  }

  bool dig_second_door(int locked) {
    const Cell porch = site(locked).entry.cell;
    std::vector<std::array<int, 3>> pairs;
    for (int inner = 0; inner < count_; ++inner) {
      if (!is_in_branch(draft_, inner, locked) || site(inner).has_own_doors) continue;
      for (int outer = 0; outer < count_; ++outer) {
        if (outer != plan_.root && !is_in_branch(draft_, outer, locked))
          pairs.push_back({gap_between(site(inner).box, site(outer).box), inner, outer});
      }
    }
    std::ranges::sort(pairs);
    pairs.resize(std::min<std::size_t>(pairs.size(), most_wings_tried));
    const int most_cells = std::min(longest_way_back, spec_.most_floor() - draft_.floor);
    const Tunneller::EndTest may_end = [&](Cell end, int) {
      return manhattan_distance(end, porch) >= least_gap_between_ways && takes_doors(end) &&
             !is_in_branch(draft_, draft_[end].sector, locked);
    };
    return std::ranges::any_of(pairs, [&](const std::array<int, 3>& pair) {
      const auto tunnel = tunneller_.find(pair[1], site(pair[2]).box, most_cells, may_end);
      if (!tunnel || !walks_.allow(tunnel->end(), tunnel->door().cell, tunnel->length())) return false;
      dig_tunnel(draft_, *tunnel, pair[1]);
      plan_.second_door = EdgeId{tunnel->end(), opposite(tunnel->mouth().side)};
      return true;
    });
  }

  Draft& draft_;
  const LevelSpec& spec_;
  FloorPlan& plan_;
  Tunneller& tunneller_;
  const StairDistances& walks_;
  Random& random_;
  int count_;
  int wings_ = 0;
};

}  // namespace

bool wants_prize(const Draft& draft) {
  return draft.plan.insists_on_prize &&
         std::ranges::any_of(draft.sites, [](const Site& site) { return site.prize.has_value(); });
}

Verdict plan_locks(Draft& draft, const LevelSpec& spec, Tunneller& tunneller, const StairDistances& walks,
                   Random& random) {
  if (spec.depth < first_locked_depth) return std::nullopt;
  LockPlanner planner{draft, spec, tunneller, walks, random};
  if (planner.plan()) return std::nullopt;
  const std::optional<Pattern> pattern = draft.plan.lock_pattern;
  // A pattern that fails leaves the tree as it was, and another try would cost far more. But some patterns
  // suit a puzzle far more often than others, and would take over.
  const bool takes_stand_in = pattern && !wants_prize(draft);
  for (const Pattern stand_in :
       takes_stand_in ? stand_ins_for(*pattern, spec, random) : std::vector<Pattern>{}) {
    draft.plan.lock_pattern = stand_in;
    if (planner.plan()) return std::nullopt;
  }
  if (!pattern) return Rejection{"rooms", "no lock can guard the goal and leave a room for its key"};
  return Rejection{"rooms", fmt::format("the rooms do not suit the pattern '{}'", name_of(*pattern))};
}

}  // namespace delvewick::generator
