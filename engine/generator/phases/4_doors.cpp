// Phase 4: the stairs, what the patterns and the shortcut need, one-way doors, secrets, and an ordinary door
// on every other way into a room.
#include <algorithm>

#include "engine/generator/draft/distance_map.h"
#include "engine/generator/draft/spots.h"
#include "engine/generator/phases/locks.h"
#include "engine/generator/phases/phases.h"
#include "engine/generator/phases/shortcuts.h"
#include "engine/generator/phases/stair_sites.h"
#include "engine/generator/phases/two_ways.h"

namespace delvewick::generator {
namespace {

/// A way through a thin wall is only worth finding if it saves this many steps.
constexpr int least_steps_saved = 8;

/// Takes a door that the party does not need, because a loop goes round it.
std::optional<EdgeId> spend_spare_door(Draft& draft, Random& random) {
  std::vector<EdgeId>& doors = draft.plan.spare_doors;
  if (doors.empty()) return std::nullopt;
  std::swap(random.pick(doors), doors.back());
  const EdgeId door = doors.back();
  doors.pop_back();
  return door;
}

/// The thin walls that would make a worthwhile shortcut, each as a step towards the start.
std::vector<EdgeId> find_shortcuts(const Draft& draft, const DistanceMap& from_start) {
  std::vector<EdgeId> shortcuts;
  for (const Cell cell : from_start.reached()) {
    for (const Direction side : thin_walls_of(draft, cell)) {
      const Cell beyond = cell + side;
      if (from_start[cell] - from_start[beyond] < least_steps_saved) continue;
      // A wing has only the ways in and out that its pattern gives it.
      const int tier = draft.lock_tier_of(cell);
      if (draft.lock_tier_of(beyond) == (tier == goal_tier ? 0 : tier) || draft.lock_tier_of(beyond) == tier)
        shortcuts.push_back({cell, side});
    }
  }
  return shortcuts;
}

bool can_break_through(const Draft& draft, EdgeId step) {
  const auto is_willing = [&](EdgeId end) {
    const CellInfo& info = draft[end.cell];
    if (info.taken || info.is_threshold) return false;
    return info.ground == Ground::spur ||
           (can_open(draft, end) && (info.site == no_site || draft.sites[info.site].doors < 3));
  };
  return is_willing(step) && is_willing({step.cell + step.side, opposite(step.side)});
}

/// One-way shortcuts all lead towards the start, so they shorten the climb but never the descent.
void add_one_ways(Draft& draft, const DistanceMap& from_start, const std::vector<EdgeId>& shortcuts,
                  int count, Random& random) {
  for (; count > 0; --count) {
    const auto step =
        pick_where(shortcuts, random, [&](EdgeId wall) { return can_break_through(draft, wall); });
    if (step && random.chance(70)) {
      make_one_way(draft, *step,
                   random.chance(35) ? Edge{Wall{step->side}} : Edge{Door{Closed{}, step->side}});
    } else if (const auto door = spend_spare_door(draft, random)) {
      const EdgeId back = draft.level.maze.reversed(*door);
      const EdgeId homeward = from_start[door->cell] > from_start[back.cell] ? *door : back;
      make_one_way(draft, homeward, Door{Closed{}, homeward.side});
    }
  }
}

void add_secret_ways(Draft& draft, const StairDistances& walks, const std::vector<EdgeId>& shortcuts,
                     int count, Random& random) {
  for (; count > 0; --count) {
    const auto step = pick_where(shortcuts, random, [&](EdgeId wall) {
      const Cell beyond = wall.cell + wall.side;
      return can_break_through(draft, wall) && draft.lock_tier_of(wall.cell) == draft.lock_tier_of(beyond) &&
             walks.allow(beyond, wall.cell);
    });
    if (step) {
      link(draft, *step);
      draft.level.maze.set_edge(*step, Door{Secret{}});
    } else if (const auto door = random.chance(50) ? spend_spare_door(draft, random) : std::nullopt) {
      draft.level.maze.set_edge(*door, Door{Secret{}});
    }
  }
}

/// A door in the side wall of the arrival's hall is shut, so that the longest view there is over the basin.
bool is_beside_start(const Draft& draft, EdgeId door) {
  if (!draft.arrival_site) return false;
  const Site& room = draft.sites[*draft.arrival_site];
  return (room.box.contains(door.cell) || room.box.contains(door.cell + door.side)) &&
         room.hall->axis.forward_of(door.cell) == 1;
}

Door ordinary_door(const Draft& draft, const Preset& preset, EdgeId edge, Random& random) {
  if (is_beside_start(draft, edge)) return {Closed{}};
  if (random.chance(preset.archways)) return {Archway{}};
  const int draw = random.below(100);
  if (draw < 68) return {Closed{}};
  return draw < 84 ? Door{Open{}} : Door{Broken{}};
}

/// Hangs a door wherever a room opens on a corridor, a maze or another room, and there is nothing yet.
void hang_ordinary_doors(Draft& draft, const Preset& preset, Random& random) {
  for (const Site& site : draft.sites) {
    if (site.is_maze) continue;
    for (const EdgeId doorway : site.doorways) {
      if (!draft[doorway.cell].links.has(doorway.side) || !is<Opening>(draft.level.maze.edge(doorway)))
        continue;
      if (draft[doorway.cell + doorway.side].ground != Ground::spur)
        draft.level.maze.set_edge(doorway, ordinary_door(draft, preset, doorway, random));
    }
  }
}

void add_patterns_without_locks(Draft& draft, const StairDistances& walks) {
  std::vector<std::string>& patterns = draft.level.patterns;
  if (draft.plan.has_glimpse) patterns.emplace_back(name_of(Pattern::glimpse));
  if (!draft.plan.wants_two_ways || !reserve_two_ways(draft, walks)) return;
  patterns.emplace_back(name_of(Pattern::two_ways));
  // The long way may need any of them.
  draft.plan.spare_doors.clear();
}

/// Adds a lock that a strong hero can force. Its key goes in another room behind the same locks.
bool lock_closet(Draft& draft, const Spur& closet, Random& random) {
  const Cell host = closet.mouth.cell;
  const auto spot = pick_where(draft.room_cells, random, [&](Cell cell) {
    return is_free_room_cell(draft, cell) && draft.lock_tier_of(cell) == draft.lock_tier_of(host) &&
           manhattan_distance(cell, host) > 8 && !is_near_stairs(draft, cell, 3);
  });
  if (!spot) return false;
  const KeyId key = name_key(draft, random);
  reserve_feature(draft, *spot, Key{key});
  draft.level.maze.set_edge(closet.mouth, Door{Locked{key, opposite(closet.mouth.side), true}});
  return true;
}

/// Returns how many of the doors are secret.
int close_closets(Draft& draft, const LevelSpec& spec, int secrets_wanted, Random& random) {
  int secrets = 0;
  bool may_lock = random.chance(60);
  for (const Spur& spur : draft.spurs) {
    if (spur.kind == SpurKind::island || spur.kind == SpurKind::pier) continue;
    if (spur.kind != SpurKind::closet) {
      const bool leaves_a_room = draft[spur.mouth.cell].ground == Ground::room && spur.cells.size() > 1;
      if (leaves_a_room)
        draft.level.maze.set_edge(spur.mouth, ordinary_door(draft, spec.preset, spur.mouth, random));
    } else if (secrets == 0 || (2 * secrets < secrets_wanted && !may_lock)) {
      draft.level.maze.set_edge(spur.mouth, Door{Secret{}});
      ++secrets;
    } else if (!std::exchange(may_lock, false) || !lock_closet(draft, spur, random)) {
      draft.level.maze.set_edge(spur.mouth, Door{Closed{}});
    }
  }
  return secrets;
}

void place_vault_doors(Draft& draft, const Site& site) {
  const Vault& vault = *site.vault;
  const Cell corner{site.box.x, site.box.y};
  std::vector<SwitchId> levers;
  for (const Cell cell : vault.marks.area()) {
    if (vault.marks[cell] != 's') continue;
    levers.push_back(name_switch(draft, vault.name));
    reserve_feature(draft, cell + corner, Switch{levers.back()});
  }
  for (const EdgeId id : vault.maze.built_edges()) {
    const Edge& edge = vault.maze.edge(id);
    draft.level.maze.set_edge({id.cell + corner, id.side}, is<Gate>(edge) ? Gate{levers} : edge);
  }
}

}  // namespace

Verdict place_doors(Draft& draft, const LevelSpec& spec, Random& random) {
  const Preset& preset = spec.preset;
  draft.unused_key_names = spec.furnishing.key_names;
  std::optional<DistanceMap> from_start;
  if (Verdict rejection = choose_start_and_goal(draft, spec, from_start, random)) return rejection;
  StairDistances walks{draft, *std::move(from_start)};
  if (const int steps = walks.from_start[draft.down_stairs]; steps < walks.least) {
    return Rejection{draft.has_central_stairs ? "central_stairs" : "loops",
                     fmt::format("the stairs are only {} steps apart", steps)};
  }
  if (Verdict rejection = build_locks(draft, spec, walks, random)) return rejection;
  if (Verdict rejection = build_shortcut(draft, spec)) return rejection;
  add_patterns_without_locks(draft, walks);
  if (draft.plan.wants_two_ways && draft.level.patterns.empty())
    return Rejection{"loops", "no stretch of the way to the stairs has a longer way round it"};

  const std::vector<EdgeId> shortcuts = find_shortcuts(draft, walks.from_start);
  const int secrets = roll(random, preset.secret_doors);
  const int secret_closets = close_closets(draft, spec, secrets, random);
  for (const EdgeId exit : draft.plan.exits) make_one_way(draft, exit, Door{Closed{}, exit.side});
  if (spec.has_tricks()) {
    const int one_ways = roll(random, preset.one_ways) - static_cast<int>(draft.plan.exits.size());
    add_one_ways(draft, walks.from_start, shortcuts, one_ways, random);
  }
  add_secret_ways(draft, walks, shortcuts, secrets - secret_closets, random);

  hang_ordinary_doors(draft, preset, random);
  move_start_to_shore(draft, spec);
  for (const Site& site : draft.sites) {
    if (site.vault) place_vault_doors(draft, site);
  }
  return std::nullopt;
}

}  // namespace delvewick::generator
