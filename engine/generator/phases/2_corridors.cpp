// Phase 2: a spanning tree of corridors, extra links that make loops, and side passages.
#include <algorithm>
#include <functional>

#include "engine/generator/phases/phases.h"
#include "engine/generator/phases/spurs.h"
#include "engine/generator/phases/tunneller.h"

namespace delvewick::generator {
namespace {

int site_distance(const Draft& draft, int one, int other) {
  return manhattan_distance(draft.sites[one].box.centre(), draft.sites[other].box.centre());
}

/// Prim's algorithm. A pair that cannot be joined, because it is walled in or has no doors left, is skipped.
bool join_spanning_tree(const Draft& draft, Tunneller& tunneller, int most_floor) {
  struct Pair {
    int distance;
    int outside;
    int inside;
    auto operator<=>(const Pair&) const = default;
  };
  const int count = static_cast<int>(draft.sites.size());
  std::vector<std::uint8_t> joined(count);
  std::vector<Pair> pairs;
  pairs.reserve(count * count / 2);
  const auto admit = [&](int site) {
    joined[site] = 1;
    for (int other = 0; other < count; ++other) {
      if (joined[other] != 0) continue;
      pairs.push_back({site_distance(draft, site, other), other, site});
      std::ranges::push_heap(pairs, std::greater{});
    }
  };
  // Growing the tree from the arrival makes each hall's front door the one on the way from it.
  admit(draft.arrival_site.value_or(0));
  int left = count - 1;
  for (int failures = 0; left > 0 && !pairs.empty() && failures < count && draft.floor <= most_floor;) {
    std::ranges::pop_heap(pairs, std::greater{});
    const Pair pair = pairs.back();
    pairs.pop_back();
    if (joined[pair.outside] != 0) continue;
    if (tunneller.join(pair.outside, pair.inside, Tunneller::StartDoor::any_door, most_floor)) {
      admit(pair.outside);
      --left;
    } else {
      ++failures;
    }
  }
  return left == 0 || draft.floor > most_floor;
}

/// Marks the sites that can be walked to from this one without passing through another.
std::vector<std::uint8_t> next_door_sites(const Draft& draft, int site) {
  std::vector<std::uint8_t> is_next_door(draft.sites.size());
  is_next_door[site] = 1;
  Grid<bool> seen{draft.cell_infos.width(), draft.cell_infos.height()};
  std::vector<Cell> open;
  for (const EdgeId doorway : draft.sites[site].doorways) {
    if (draft[doorway.cell].links.has(doorway.side)) open.push_back(doorway.cell + doorway.side);
  }
  while (!open.empty()) {
    const Cell cell = open.back();
    open.pop_back();
    draft.work += 2;
    if (draft[cell].site != no_site) is_next_door[draft[cell].site] = 1;
    if (draft[cell].site != no_site || std::exchange(seen[cell], true)) continue;
    for (const Direction side : directions) {
      if (draft[cell].links.has(side)) open.push_back(cell + side);
    }
  }
  return is_next_door;
}

/// Links a site to a nearby one that it has no corridor to, so that the new loop includes other rooms.
void add_loop(const Draft& draft, Tunneller& tunneller, int site, int most_floor, Random& random) {
  const std::vector<std::uint8_t> is_next_door = next_door_sites(draft, site);
  draft.work += 2 * std::ssize(draft.sites) + draft.cell_infos.area().size() / 128;
  int best = site;
  int best_cost = 0;
  for (int other = 0; other < std::ssize(draft.sites); ++other) {
    const int cost = site_distance(draft, site, other) + random.below(8) +
                     (is_next_door[other] != 0 ? 16 : 0) + (other == draft.goal_site ? 10 : 0);
    if (other == site || (best != site && cost >= best_cost)) continue;
    best = other;
    best_cost = cost;
  }
  const auto start =
      is_next_door[best] != 0 ? Tunneller::StartDoor::new_door : Tunneller::StartDoor::any_door;
  tunneller.join(site, best, start, most_floor - draft.floor);
}

/// Draws two random sites and returns the one with fewer doors.
int pick_site_with_few_doors(const Draft& draft, Random& random) {
  const int one = random.below(static_cast<int>(draft.sites.size()));
  const int other = random.below(static_cast<int>(draft.sites.size()));
  return one != draft.goal_site && draft.sites[one].doors <= draft.sites[other].doors ? one : other;
}

}  // namespace

Verdict dig_corridors(Draft& draft, const LevelSpec& spec, Random& random) {
  const Preset& preset = spec.preset;
  // Some floor is kept back for closets and trap runs.
  const int most_floor = spec.most_floor() - 2 * preset.closets.low - 4 * preset.trap_runs.low;
  Tunneller tunneller{draft, spec, random};
  if (!join_spanning_tree(draft, tunneller, most_floor)) {
    return Rejection{"abutting", "a room is walled in by its neighbours"};
  }
  if (draft.floor > most_floor)
    return Rejection{"room_share", "the rooms leave too little floor for corridors"};

  for (int room = 0; room < std::ssize(draft.level.rooms); ++room) {
    if (random.chance(preset.extra_links)) add_loop(draft, tunneller, room, most_floor, random);
  }
  const int wanted = roll(random, preset.loops);
  const int well_short = spec.least_floor() * 88 / 100;
  for (int tries = 2 * preset.loops.high;
       tries > 0 && (tunneller.loops() < wanted || draft.floor < well_short); --tries) {
    add_loop(draft, tunneller, pick_site_with_few_doors(draft, random), most_floor, random);
  }
  if (tunneller.loops() < 1) return Rejection{"room_share", "the rooms leave too little floor for a loop"};

  for (int runs = roll(random, preset.trap_runs); runs > 0 && draft.floor + 6 < most_floor; --runs) {
    dig_spur(draft, spec, SpurKind::trap_run, {4, 6}, random);
  }
  const int nearly_enough = spec.least_floor() - 2 * preset.closets.high;
  while (draft.floor < nearly_enough && dig_spur(draft, spec, SpurKind::passage, {3, 9}, random)) {
  }
  return std::nullopt;
}

}  // namespace delvewick::generator
