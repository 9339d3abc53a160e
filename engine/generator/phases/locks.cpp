#include "engine/generator/phases/locks.h"

#include <algorithm>

#include "engine/generator/draft/spots.h"
#include "engine/generator/phases/lock_plans.h"

namespace delvewick::generator {
namespace {

/// How much shorter the way back from a `round_trip`'s key must be than the way there.
constexpr int least_steps_saved_by_a_way_back = 4;

class LockBuilder {
 public:
  LockBuilder(Draft& draft, const LevelSpec& spec, StairDistances& walks, Random& random)
      : draft_{draft}, spec_{spec}, walks_{walks}, random_{random}, has_opener_(draft.sites.size()) {}

  bool build(const LockPlan& lock, std::optional<Pattern> pattern) {
    if (pattern == Pattern::hub) return build_hub(lock);
    if (pattern == Pattern::two_doors) return build_two_doors(lock);
    if (pattern == Pattern::portal) return build_portal(lock);
    const bool wants_switch = pattern != Pattern::changed_way && random_.chance(spec_.preset.gates);
    const FeatureKind opener = wants_switch ? hang_gate(lock.door) : hang_locked_door(lock.door);
    if (lock.wings.empty()) return hide_anywhere(opener, lock.door.cell).has_value();

    const Wing& wing = lock.wings.front();
    const EdgeId way_in = draft_.sites[wing.root].entry;
    if (pattern == Pattern::changed_way) {
      if (!hang_turning_gates(way_in, wing.way_back->mouth, std::get<Key>(opener).id)) return false;
    } else if (wing.way_back) {
      make_one_way(draft_, wing.way_back->mouth, Door{Closed{}, wing.way_back->mouth.side});
    }
    if (pattern == Pattern::drop) {
      make_one_way(draft_, way_in, Door{Closed{}, way_in.side});
      walks_.to_stairs = DistanceMap{draft_, draft_.down_stairs, WalkMode::inward};
    }
    const std::optional<Cell> place = hide_in_wing(opener, wing, lock.door.cell);
    return place && (pattern != Pattern::round_trip || is_shorter_back(*place, lock.door.cell));
  }

 private:
  // Every lock opens freely from inside, for a party that climbs into the level from below.
  FeatureKind hang_locked_door(EdgeId way_in) {
    const KeyId id = name_key(draft_, random_);
    draft_.level.maze.set_edge(way_in, Door{Locked{id, opposite(way_in.side)}});
    return Key{id};
  }

  FeatureKind hang_gate(EdgeId way_in) {
    const SwitchId id = name_switch(draft_, "gate");
    draft_.level.maze.set_edge(way_in, Gate{{id}, opposite(way_in.side)});
    return Switch{id};
  }

  /// Fails for a key whose name cannot be written in a condition.
  bool hang_turning_gates(EdgeId way_in, EdgeId way_out, const KeyId& key) {
    const Result<Expression> before = Expression::parse("not " + key.name, "key");
    const Result<Expression> after = Expression::parse(key.name, "key");
    if (!before || !after) return false;
    draft_.level.maze.set_edge(way_in, Gate{.open_if = *before});
    draft_.level.maze.set_edge(way_out, Gate{.open_if = *after});
    return true;
  }

  bool build_hub(const LockPlan& lock) {
    Gate gate{.free_way = opposite(lock.door.side)};
    for (const Wing& wing : lock.wings) {
      gate.switches.push_back(name_switch(draft_, "gate"));
      if (!hide_in_wing(Switch{gate.switches.back()}, wing, lock.door.cell)) return false;
    }
    draft_.level.maze.set_edge(lock.door, std::move(gate));
    return true;
  }

  bool build_two_doors(const LockPlan& lock) {
    const EdgeId second = *draft_.plan.second_door;
    const std::optional<Cell> key = hide_anywhere(hang_locked_door(lock.door), lock.door.cell);
    if (!key || !hide_anywhere(hang_gate(second), second.cell)) return false;
    for (const Direction side : directions) {
      const Cell post = *key + side;
      if (!draft_[*key].links.has(side) || draft_[post].taken || draft_[post].links.count() < 2) continue;
      draft_[post].taken = true;
      draft_.monster_spots.push_back(post);
      break;
    }
    return true;
  }

  template <class Suits>
  std::optional<Cell> cell_near_prize(const Suits& suits) const {
    for (const Site& site : draft_.sites) {
      if (!site.prize) continue;
      const DistanceMap nearby{draft_, *site.prize, WalkMode::unlocked, longest_way_to_a_door(draft_)};
      std::optional<Cell> best;
      for (const Cell cell : nearby.reached()) {
        // The party should come to it before the puzzle.
        if ((!best || walks_.from_start[cell] < walks_.from_start[*best]) && suits(cell)) best = cell;
      }
      return best;
    }
    return std::nullopt;
  }

  bool build_portal(const LockPlan& lock) {
    const auto inner = pick_where(draft_.room_cells, random_, [&](Cell cell) {
      return draft_.lock_tier_of(cell) == goal_tier && suits_teleporter(draft_, cell);
    });
    if (!inner) return false;
    const auto suits_outer = [&](Cell cell) {
      return draft_.lock_tier_of(cell) == 0 && draft_[cell].site != draft_.plan.root &&
             suits_teleporter(draft_, cell) && walks_.allow(cell, *inner);
    };
    std::optional<Cell> outer = cell_near_prize(suits_outer);
    if (!outer) outer = pick_where(draft_.room_cells, random_, suits_outer);
    if (!outer) return false;
    const SwitchId id = name_switch(draft_, "teleporter");
    has_opener_[draft_[*outer].sector] = 1;
    draft_[*outer].taken = true;
    if (!hide_anywhere(Switch{id}, *outer)) return false;
    reserve_teleporters(draft_, *outer, *inner, {id});
    const EdgeId way_out{lock.door.cell + lock.door.side, opposite(lock.door.side)};
    make_one_way(draft_, way_out, Door{Closed{}, way_out.side});
    walks_ = StairDistances{draft_};
    return true;
  }

  bool is_shorter_back(Cell key, Cell lock) const {
    const int back = DistanceMap{draft_, key, WalkMode::outward}[lock];
    return DistanceMap{draft_, lock, WalkMode::outward, back + least_steps_saved_by_a_way_back - 1}[key] ==
           DistanceMap::far;
  }

  /// No door on the shortest walk from the cell to the map's source may become secret or one-way.
  void keep_way_open(Cell cell, const DistanceMap& nearby) {
    for (int steps = nearby[cell]; steps > 0; --steps) {
      const std::span<const Direction> ways{directions};
      const auto side = std::ranges::find_if(ways, [&](Direction way) {
        return draft_[cell].links.has(way) && nearby[cell + way] == steps - 1 &&
               // A walk may leave a wing, but never enters one.
               (draft_.lock_tier_of(cell) != 0 || draft_.lock_tier_of(cell + way) == 0);
      });
      if (side == ways.end()) return;
      const EdgeId step{cell, *side};
      std::erase_if(draft_.plan.spare_doors,
                    [&](EdgeId door) { return door == step || door == draft_.level.maze.reversed(step); });
      cell = cell + *side;
    }
  }

  bool is_free_prize(Cell cell) const {
    const int site = draft_[cell].site;
    return site != no_site && draft_.sites[site].prize == cell && has_opener_[site] == 0;
  }

  /// The best cell among those of the map for which `suits` holds. A puzzle's prize comes first. Otherwise
  /// the farther from the arrival the better, so that the party meets the lock first.
  template <class Suits>
  std::optional<Cell> hide(const FeatureKind& opener, const DistanceMap& nearby, const Suits& suits) {
    std::optional<std::pair<int, Cell>> best;
    for (const Cell cell : nearby.reached()) {
      const CellInfo& info = draft_[cell];
      if (is_free_prize(cell) && suits(cell)) {
        best = {0, cell};
        break;
      }
      if (info.taken || info.is_threshold || nearby[cell] < 2 || !suits(cell)) continue;
      if (info.site != no_site && draft_.sites[info.site].has_own_doors) continue;
      const bool is_dead_end = info.links.count() == 1;
      const bool is_crowded = has_opener_[info.sector] != 0 || info.sector == draft_.plan.root;
      const int merit = walks_.from_start[cell] + nearby[cell] / 2 + (is_dead_end ? 4 : 0) -
                        (is_dead_end || info.ground == Ground::room ? 0 : 20) - (is_crowded ? 30 : 0) +
                        random_.below(4);
      if (!best || merit > best->first) best = {merit, cell};
    }
    if (!best) return std::nullopt;
    reserve_feature(draft_, best->second, opener);
    has_opener_[draft_[best->second].sector] = 1;
    keep_way_open(best->second, nearby);
    return best->second;
  }

  std::optional<Cell> hide_anywhere(const FeatureKind& opener, Cell lock) {
    const DistanceMap to_lock{draft_, lock, WalkMode::unlocked, longest_way_to_a_door(draft_)};
    return hide(opener, to_lock, [](Cell) { return true; });
  }

  std::optional<Cell> hide_in_wing(const FeatureKind& opener, const Wing& wing, Cell lock) {
    const int limit = longest_way_to_a_door(draft_);
    const auto is_in_wing = [&](Cell cell) { return draft_[cell].sector == wing.site; };
    if (!wing.way_back) return hide(opener, DistanceMap{draft_, lock, WalkMode::inward, limit}, is_in_wing);
    // The way back is new ground, so only the steps before and after it count. Near its door, the key leads
    // the party to it.
    const Cell door = wing.way_back->door.cell;
    const auto is_in_room = [&](Cell cell) { return draft_[cell].site == wing.site; };
    const auto near_door = hide(opener, DistanceMap{draft_, door, WalkMode::inward, 3}, is_in_room);
    if (near_door) return near_door;
    // Partitions may have made the tail longer than it was.
    return hide(opener, DistanceMap{draft_, door, WalkMode::inward, limit - 2 * longest_tail}, is_in_wing);
  }

  Draft& draft_;
  const LevelSpec& spec_;
  StairDistances& walks_;
  Random& random_;
  /// One flag for each sector.
  std::vector<std::uint8_t> has_opener_;
};

}  // namespace

Verdict build_locks(Draft& draft, const LevelSpec& spec, StairDistances& walks, Random& random) {
  const FloorPlan& plan = draft.plan;
  LockBuilder builder{draft, spec, walks, random};
  for (const LockPlan& lock : plan.locks) {
    if (!builder.build(lock, &lock == plan.locks.data() ? plan.lock_pattern : std::nullopt))
      return Rejection{"locks", "a lock has no place for what opens it"};
  }
  const auto is_on_prize = [&](const Feature& feature) {
    return draft[feature.cell].site != no_site && draft.sites[draft[feature.cell].site].prize == feature.cell;
  };
  if (wants_prize(draft) && std::ranges::none_of(draft.reserved_features, is_on_prize))
    return Rejection{"puzzles", "the puzzle is too far from any lock to hold its key"};
  std::vector<std::string>& patterns = draft.level.patterns;
  if (plan.lock_pattern && plan.lock_pattern != Pattern::key_chain)
    patterns.emplace_back(name_of(*plan.lock_pattern));
  if (plan.locks.size() > 1) patterns.emplace_back(name_of(Pattern::key_chain));
  return std::nullopt;
}

}  // namespace delvewick::generator
