#include "engine/generator/phases/locks.h"

#include <algorithm>

#include "engine/generator/draft/distance_map.h"
#include "engine/generator/draft/spots.h"

namespace delvewick::generator {
namespace {

constexpr int goal_locked_area = 9;
constexpr int most_locked_area_sizes_tried = 7;
/// Steps from the start to a key and on to its lock. More is no better, or every key would be at the end of
/// the long way round a basin.
constexpr int usual_key_detour = 58;

class LockBuilder {
 public:
  LockBuilder(Draft& draft, const LevelSpec& spec, std::vector<Portal>& portals, StairDistances& walks,
              Random& random)
      : draft_{draft},
        spec_{spec},
        portals_{portals},
        walks_{walks},
        random_{random},
        has_opener_(draft.lock_tiers.size()) {}

  /// Puts one of the targets behind a lock. Returns the cells that could be locked next, or an empty list on
  /// failure.
  std::vector<Cell> guard(const std::vector<Cell>& targets, int locked_area) {
    for (const Cell target : targets) {
      const SectorSet inside = choose_locked_area(draft_[target].sector, walks_.from_start);
      if (inside.empty()) continue;
      for (std::size_t sector = 0; sector < inside.size(); ++sector) {
        if (inside[sector] != 0) draft_.lock_tiers[sector] = locked_area;
      }
      std::vector<Cell> next_targets = seal(locked_area, walks_);
      if (std::exchange(has_changed_ways_, false)) walks_ = StairDistances{draft_};
      return next_targets;
    }
    return {};
  }

 private:
  /// The seed sectors, and every sector that they would cut off from the start.
  SectorSet enclosure(const SectorSet& seeds) const {
    SectorSet inside = sectors_joined_to(draft_[draft_.start].sector, portals_, seeds);
    for (std::size_t sector = 0; sector < inside.size(); ++sector) {
      inside[sector] = inside[sector] == 0 && draft_.lock_tiers[sector] == 0 ? 1 : 0;
    }
    return inside;
  }

  /// Scores a candidate locked area. A good one has few entrances and a few rooms, and leaves room outside to
  /// hide the key.
  std::optional<int> score_of(const SectorSet& inside, const DistanceMap& from_start,
                              const std::vector<int>& depths) {
    int ways_in = 0;
    int to_lock = DistanceMap::far;
    for (const Portal& portal : portals_) {
      if (portal.is_spent || inside[portal.from] == inside[portal.to]) continue;
      ++ways_in;
      to_lock = std::min(to_lock, from_start[portal.step.cell]);
    }
    std::array<int, 2> rooms{};
    int to_hiding_place = 0;
    for (int room = 0; room < std::ssize(draft_.level.rooms); ++room) {
      if (draft_.lock_tiers[room] != 0) continue;
      ++rooms[inside[room]];
      if (inside[room] == 0) to_hiding_place = std::max(to_hiding_place, depths[room]);
    }
    if (rooms[0] < 2 || rooms[1] < 1 || ways_in == 0) return std::nullopt;
    return (to_hiding_place > to_lock + 1 ? 20 : 0) - 4 * ways_in + 3 * std::min(rooms[1], 2) +
           3 * std::min(rooms[0], 5) + random_.below(6);
  }

  /// Grows a locked area from the target, away from the start, and keeps the best size. Empty if none will
  /// do.
  SectorSet choose_locked_area(int target, const DistanceMap& from_start) {
    const int start = draft_[draft_.start].sector;
    if (target == start || draft_.lock_tiers[target] != 0) return {};
    std::vector<int> depths(draft_.lock_tiers.size());
    for (const Cell cell : from_start.reached()) depths[draft_[cell].sector] = from_start[cell];

    SectorSet inside(draft_.lock_tiers.size());
    SectorSet best;
    int best_merit = 0;
    for (int size = 0, next = target; size < most_locked_area_sizes_tried && next != start; ++size) {
      inside[next] = 1;
      inside = enclosure(inside);
      if (const auto merit = score_of(inside, from_start, depths);
          merit && (best.empty() || *merit > best_merit)) {
        best = inside;
        best_merit = *merit;
      }
      next = start;
      for (const Portal& portal : portals_) {
        if (portal.is_spent || inside[portal.from] == inside[portal.to]) continue;
        const int outer = inside[portal.from] != 0 ? portal.to : portal.from;
        if (outer != start && (next == start || depths[outer] > depths[next])) next = outer;
      }
    }
    return best;
  }

  /// The steps into the locked area, best first: the nearest that keeps the stairs apart.
  std::vector<EdgeId> spend_ways_in(int locked_area, const StairDistances& walks) {
    std::vector<EdgeId> ways_in;
    for (Portal& portal : portals_) {
      if (portal.is_spent || draft_.lock_tiers[portal.from] == draft_.lock_tiers[portal.to]) continue;
      portal.is_spent = true;
      ways_in.push_back(draft_.lock_tiers[portal.to] == locked_area ? portal.step : portal.step_back());
    }
    std::ranges::sort(ways_in, {}, [&](EdgeId step) {
      const int through = walks.from_start[step.cell] + walks.to_stairs[step.cell + step.side];
      return std::tuple{std::max(0, walks.least - through), walks.from_start[step.cell], step};
    });
    return ways_in;
  }

  void make_exit(EdgeId way_in) {
    const Direction out = opposite(way_in.side);
    make_one_way(draft_, {way_in.cell + way_in.side, out}, Door{Closed{}, out});
    has_changed_ways_ = true;
  }

  /// Makes a sleeping teleporter the only way in, and returns its outer end.
  std::optional<Cell> seal_with_teleporter(int locked_area, const StairDistances& walks,
                                           std::vector<FeatureKind>& openers) {
    const auto inner = pick_where(draft_.room_cells, random_, [&](Cell cell) {
      return draft_.lock_tier_of(cell) == locked_area && suits_teleporter(draft_, cell);
    });
    if (!inner) return std::nullopt;
    const auto outer = pick_where(draft_.room_cells, random_, [&](Cell cell) {
      return draft_.lock_tier_of(cell) == 0 && suits_teleporter(draft_, cell) && walks.allow(cell, *inner) &&
             manhattan_distance(cell, *inner) >= walks.least / 2;
    });
    if (!outer) return std::nullopt;
    const SwitchId id = name_switch(draft_, "teleporter");
    reserve_teleporters(draft_, *outer, *inner, {id});
    --draft_.teleporters_left;
    has_changed_ways_ = true;
    openers.emplace_back(Switch{id});
    return outer;
  }

  Edge make_lock(int locked_area, std::vector<FeatureKind>& openers) {
    if (!random_.chance(spec_.preset.gates)) {
      const KeyId id = name_key(draft_, random_);
      openers.emplace_back(Key{id});
      return Door{Locked{id}};
    }
    Gate gate;
    const bool wants_several = locked_area == goal_locked_area && spec_.has_puzzles() && random_.chance(55);
    for (int count = wants_several ? 2 + random_.below(5) / 4 : 1; count > 0; --count) {
      gate.switches.push_back(name_switch(draft_, "gate"));
      openers.emplace_back(Switch{gate.switches.back()});
    }
    return gate;
  }

  void place_lock(EdgeId way_in, Edge lock) {
    auto* gate = std::get_if<Gate>(&lock);
    (gate ? gate->free_way : std::get<Locked>(std::get<Door>(lock).state).free_way) = opposite(way_in.side);
    draft_.level.maze.set_edge(way_in, std::move(lock));
  }

  std::vector<Cell> seal(int locked_area, const StairDistances& walks) {
    const std::vector<EdgeId> ways_in = spend_ways_in(locked_area, walks);
    std::vector<FeatureKind> openers;
    std::optional<Cell> lock_cell;
    if (draft_.teleporters_left > 0 && random_.chance(35))
      lock_cell = seal_with_teleporter(locked_area, walks, openers);
    if (lock_cell) {
      for (const EdgeId way_in : ways_in) make_exit(way_in);
    } else {
      lock_cell = ways_in.front().cell;
      const Edge lock = make_lock(locked_area, openers);
      place_lock(ways_in.front(), lock);
      for (const EdgeId way_in : std::span{ways_in}.subspan(1)) {
        const bool shares_lock = !spec_.has_puzzles() || random_.chance(20);
        shares_lock&& walks.allow(way_in.cell, way_in.cell + way_in.side) ? place_lock(way_in, lock)
                                                                          : make_exit(way_in);
      }
    }
    std::vector<Cell> next_targets = hide(openers, *lock_cell);
    if (next_targets.size() < openers.size()) return {};
    next_targets.push_back(*lock_cell);
    return next_targets;
  }

  /// Places each key or switch far from both the start and the lock, so that the party meets the lock first
  /// and has to turn back.
  std::vector<Cell> hide(const std::vector<FeatureKind>& openers, Cell lock) {
    const DistanceMap from_start{draft_, draft_.start, WalkMode::unlocked};
    const DistanceMap from_lock{draft_, lock, WalkMode::unlocked};
    const int to_lock = from_start[lock];
    const int far_enough = std::max(usual_key_detour, draft_.cell_infos.width() * 8 / 5);
    std::vector<Cell> places;
    for (const FeatureKind& opener : openers) {
      std::optional<std::pair<int, Cell>> best;
      for (const Cell cell : from_start.reached()) {
        const CellInfo& info = draft_[cell];
        const bool is_dead_end = info.links.count() == 1 && !info.taken;
        if (!is_dead_end && !is_free_room_cell(draft_, cell)) continue;
        const bool is_crowded = has_opener_[info.sector] != 0 || info.sector == draft_[draft_.start].sector;
        const int merit = std::min(from_start[cell] + from_lock[cell], far_enough) +
                          (from_start[cell] > to_lock ? 30 : 0) + (is_dead_end ? 6 : 0) -
                          (is_crowded ? 45 : 0) + random_.below(8);
        if (!best || merit > best->first) best = {merit, cell};
      }
      if (!best) break;
      reserve_feature(draft_, best->second, opener);
      has_opener_[draft_[best->second].sector] = 1;
      places.push_back(best->second);
    }
    return places;
  }

  Draft& draft_;
  const LevelSpec& spec_;
  std::vector<Portal>& portals_;
  StairDistances& walks_;
  Random& random_;
  SectorSet has_opener_;
  /// `walks_` is out of date.
  bool has_changed_ways_ = false;
};

}  // namespace

int build_locks(Draft& draft, const LevelSpec& spec, std::vector<Portal>& portals, StairDistances& walks,
                Random& random) {
  // One lock on depth 2, two on 3 and 4, and so on up to what the preset allows.
  const int wanted =
      spec.depth < first_locked_depth ? 0 : std::min(roll(random, spec.preset.locks), (spec.depth + 1) / 2);
  LockBuilder lock_builder{draft, spec, portals, walks, random};
  std::vector<Cell> targets{draft.goal};
  int built = 0;
  while (built < wanted && !(targets = lock_builder.guard(targets, goal_locked_area - built)).empty())
    ++built;
  return built;
}

}  // namespace delvewick::generator
