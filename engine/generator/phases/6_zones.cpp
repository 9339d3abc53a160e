// Phase 6: how dangerous each cell is, and the monster groups that stand about.
#include <algorithm>

#include "engine/generator/draft/distance_map.h"
#include "engine/generator/draft/spots.h"
#include "engine/generator/phases/dens.h"
#include "engine/generator/phases/phases.h"
#include "engine/generator/phases/two_ways.h"
#include "engine/generator/spawning.h"

namespace delvewick::generator {
namespace {

constexpr int haven_steps = 3;
constexpr int reward_steps = 4;
/// No group starts nearer the arrival than this.
constexpr int safe_steps = 6;

std::vector<Cell> rewards_of(const Level& level) {
  std::vector<Cell> rewards;
  for (const Feature& feature : level.features) {
    if (is<Chest, Key, Switch, GoalItem>(feature.kind)) rewards.push_back(feature.cell);
  }
  return rewards;
}

void paint_zones(Draft& draft, const DistanceMap& to_reward) {
  Level& level = draft.level;
  std::vector<Cell> havens{draft.start, draft.down_stairs};
  for (const Feature& feature : level.features) {
    if (is<Trader, Waystone>(feature.kind)) havens.push_back(feature.cell);
  }
  const DistanceMap to_haven{draft, havens, WalkMode::inward, 2 * haven_steps};
  level.zones = {level.maze.width(), level.maze.height()};
  for (const Cell cell : level.maze.area()) {
    if (draft[cell].ground == Ground::rock) continue;
    const int usual =
        (draft[cell].ground == Ground::maze ? 3 : 2) + (draft.lock_tier_of(cell) == goal_tier ? 1 : 0);
    const int danger = usual + std::max(0, reward_steps + 1 - to_reward[cell]);
    level.zones[cell] = static_cast<std::uint8_t>(
        std::clamp(to_haven[cell] - haven_steps, 0, std::min(danger, greatest_danger)));
  }
}

class MonsterPlacer {
 public:
  MonsterPlacer(Draft& draft, Random& random)
      : draft_{draft},
        random_{random},
        near_start_{draft, draft.start, WalkMode::inward, safe_steps},
        crowding_{draft.cell_infos.width(), draft.cell_infos.height()} {}

  void add(const SpawnEntry& kind, Cell cell, Activity activity) {
    draft_.level.monsters.push_back(
        {cell, kind.type, kind.level, kind.rarity, kind.is_boss, activity, open_side(cell)});
    draft_[cell].taken = true;
    for (const Cell near : Area{cell.x, cell.y, 1, 1}.grown(2)) {
      if (crowding_.contains(near)) crowding_[near] = true;
    }
  }

  void add_stalker(const SpawnEntry& kind, const Den& den) {
    add(kind, den.post, Activity::guarding);
    draft_.level.monsters.back().den = den;
    // No other group starts, and no wanderers come, where there is no danger zone.
    for (const Cell cell : den.area) draft_.level.zones[cell] = 0;
  }

  bool is_out_of_sight(Cell cell) const { return near_start_[cell] > safe_steps; }

  /// A free cell among `cells`, away from other groups if possible.
  std::optional<Cell> find_ground(const std::vector<Cell>& cells, bool may_crowd) {
    return pick_where(cells, random_, [&](Cell cell) {
      return !draft_[cell].taken && draft_[cell].links.count() > 1 && is_out_of_sight(cell) &&
             draft_.level.zones[cell] > 0 && (may_crowd || !crowding_[cell]);
    });
  }

 private:
  Direction open_side(Cell cell) {
    Direction side = random_.pick(directions);
    for (int turns = 0; turns < 3 && !draft_[cell].links.has(side); ++turns) side = right_of(side);
    return side;
  }

  Draft& draft_;
  Random& random_;
  DistanceMap near_start_;
  Grid<bool> crowding_;
};

std::optional<Cell> boss_place(const Draft& draft) {
  if (draft.boss_spot) return draft.boss_spot;
  // There is nearly always a place within a few steps.
  for (const int limit : {3, DistanceMap::far}) {
    const DistanceMap from_goal{draft, draft.goal, WalkMode::outward, limit};
    const auto free =
        std::ranges::find_if(from_goal.reached(), [&](Cell cell) { return !draft[cell].taken; });
    if (free != from_goal.reached().end()) return *free;
  }
  return std::nullopt;
}

const SpawnEntry* kind_of_guard(const GuardPost& guard, const LevelSpec& spec, const Spawner& spawner,
                                Random& random) {
  constexpr int draws_for_a_strong_guard = 3;
  const auto named = std::ranges::find(spec.tables.monsters, guard.type, &SpawnEntry::type);
  if (named != spec.tables.monsters.end() && may_spawn(*named, spec.depth)) return &*named;
  const SpawnEntry* kind = spawner.draw(random);
  for (int draw = 1; kind != nullptr && guard.is_strong && draw < draws_for_a_strong_guard; ++draw) {
    if (const SpawnEntry* other = spawner.draw(random); other->level > kind->level) kind = other;
  }
  return kind;
}

/// Takes the guards out of `groups`, for as long as there are any.
Verdict post_guards(Draft& draft, const LevelSpec& spec, const Spawner& spawner,
                    MonsterPlacer& monster_placer, int& groups, Random& random) {
  for (const GuardPost& guard : draft.guards) {
    const SpawnEntry* kind = groups > 0 ? kind_of_guard(guard, spec, spawner, random) : nullptr;
    if (kind == nullptr) break;
    if (!monster_placer.is_out_of_sight(guard.cell)) {
      // A set piece is nothing without its guards. Another vault, which may be a lair, does without.
      if (draft.sites[draft[guard.cell].site].vault->role != VaultRole::set_piece) continue;
      return Rejection{"set_pieces", "a set piece's guard is too near the arrival"};
    }
    monster_placer.add(*kind, guard.cell, guard.activity);
    if (guard.facing) draft.level.monsters.back().facing = *guard.facing;
    --groups;
  }
  return std::nullopt;
}

}  // namespace

Verdict mark_zones(Draft& draft, const LevelSpec& spec, Random& random) {
  const DistanceMap to_reward{draft, rewards_of(draft.level), WalkMode::inward, reward_steps};
  paint_zones(draft, to_reward);
  paint_two_ways(draft);
  for (const Puzzle& puzzle : draft.level.puzzles) {
    for (const Cell cell : puzzle.area) draft.level.zones[cell] = 0;
  }

  MonsterPlacer monster_placer{draft, random};
  draft.level.monsters.reserve(group_count(spec.depth) + 1);
  if (spec.boss) {
    const std::optional<Cell> boss_spot = boss_place(draft);
    if (!boss_spot) return Rejection{"floor_share", "there is no place for the boss"};
    monster_placer.add(*spec.boss, *boss_spot, Activity::guarding);
  }
  std::erase_if(draft.monster_spots, [&](Cell post) { return !monster_placer.is_out_of_sight(post); });

  const SpawnEntry* stalker = stalker_at(spec.tables, draft.level.seed, spec.depth);
  const std::optional<Den> den = stalker ? make_den(draft, spec, random) : std::nullopt;
  if (den) monster_placer.add_stalker(*stalker, *den);

  const Spawner spawner{spec.tables, spec.depth, spec.theme, Roster{draft.level.seed}};
  // A stalker counts as one of the groups, and so does each guard of a vault.
  int groups = group_count(spec.depth) - (den ? 1 : 0);
  if (Verdict rejection = post_guards(draft, spec, spawner, monster_placer, groups, random)) return rejection;
  for (int group = 0; group < groups; ++group) {
    const SpawnEntry* kind = spawner.draw(random);
    if (!kind) break;
    if (group < std::ssize(draft.monster_spots)) {
      monster_placer.add(*kind, draft.monster_spots[group], Activity::guarding);
      continue;
    }
    // Stationary groups go near the rewards, and patrolling groups in the passages.
    const bool roams = kind->activity == Activity::patrolling;
    std::optional<Cell> cell;
    if (random.chance(60))
      cell = monster_placer.find_ground(roams ? draft.passage_cells : to_reward.reached(), false);
    if (!cell) cell = monster_placer.find_ground(draft.room_cells, false);
    if (!cell) cell = monster_placer.find_ground(draft.passage_cells, false);
    if (!cell) cell = monster_placer.find_ground(draft.room_cells, true);
    if (!cell) cell = monster_placer.find_ground(draft.passage_cells, true);
    if (!cell) return Rejection{"floor_share", "there is too little floor for the monsters of this depth"};
    monster_placer.add(*kind, *cell, kind->activity);
  }
  return std::nullopt;
}

}  // namespace delvewick::generator
