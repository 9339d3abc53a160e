// Phase 3: partitions, closets and alcoves; then a thin wall between all floor that is not linked.
#include <algorithm>

#include "engine/generator/phases/phases.h"
#include "engine/generator/phases/spurs.h"

namespace delvewick::generator {
namespace {

/// Builds a chamber inside the room, with a walkway all round it.
void wall_inner_chamber(Draft& draft, const Area& chamber, Random& random) {
  std::vector<EdgeId> gaps;
  for (const Cell cell : chamber) {
    for (const Direction side : directions) {
      if (chamber.contains(cell + side)) continue;
      unlink(draft, {cell, side});
      if (chamber.contains(cell + left_of(side)) && chamber.contains(cell + right_of(side)))
        gaps.push_back({cell, side});
    }
  }
  const EdgeId gap = random.pick(gaps);
  link(draft, gap);
  if (const EdgeId second = random.pick(gaps); second.side != gap.side) link(draft, second);
}

/// Bays two cells wide down both long sides, like the stalls of a crypt.
void wall_stalls(Draft& draft, const Area& box) {
  const bool wide = box.width >= box.height;
  const int length = wide ? box.width : box.height;
  const int breadth = wide ? box.height : box.width;
  for (int along = 2; 2 * along <= length; along += 2) {
    if (length - 2 * along == 1) continue;
    for (const int a : {along, length - along}) {
      for (const int b : {0, breadth - 1}) {
        unlink(draft, wide ? EdgeId{{box.x + a, box.y + b}, Direction::west}
                           : EdgeId{{box.x + b, box.y + a}, Direction::north});
      }
    }
  }
}

void partition_room(Draft& draft, const Area& box, Random& random) {
  for (const Cell cell : box) {
    if (!draft.is_floor(cell)) return;
  }
  const int shorter = std::min(box.width, box.height);
  if (shorter >= 8) {
    const int inset = random.between(1, 2);
    wall_inner_chamber(draft, box.grown(-inset), random);
    if (inset == 1 && shorter >= 9) wall_inner_chamber(draft, box.grown(-3), random);
    if (inset == 1 && shorter == 8) wall_stalls(draft, box.grown(-1));
    if (inset == 2 && random.chance(50)) wall_stalls(draft, box);
  } else if (shorter >= 5 && random.chance(45)) {
    wall_inner_chamber(draft, box.grown(-1), random);
  } else if (shorter >= 3) {
    wall_stalls(draft, box);
  }
}

void wall_vault(Draft& draft, const Site& site) {
  for (const EdgeId edge : site.vault->maze.built_edges()) {
    if (is<Wall>(site.vault->maze.edge(edge)))
      unlink(draft, {edge.cell + Cell{site.box.x, site.box.y}, edge.side});
  }
}

void build_thin_walls(Draft& draft) {
  const auto floors = [&](Cell cell) { return static_cast<int>(draft[cell].ground != Ground::rock); };
  const Area all = draft.cell_infos.area();
  for (const Direction side : {Direction::east, Direction::south}) {
    for (const Cell cell : Area{0, 0, all.width - offset_of(side).x, all.height - offset_of(side).y}) {
      // As one test, which nearly always fails, this is predicted well.
      if (floors(cell) + floors(cell + side) - static_cast<int>(draft[cell].links.has(side)) == 2)
        draft.level.maze.set_edge({cell, side}, Wall{});
    }
  }
}

}  // namespace

Verdict build_walls(Draft& draft, const LevelSpec& spec, Random& random) {
  const Preset& preset = spec.preset;
  for (const Site& site : draft.sites) {
    const bool is_glimpsed = draft.plan.has_glimpse && &site == &draft.sites[*draft.goal_site];
    if (site.vault) {
      wall_vault(draft, site);
    } else if (site.is_plain() && !site.is_maze && !site.hall && !site.is_den && !is_glimpsed &&
               random.chance(preset.partitions)) {
      partition_room(draft, site.box, random);
    }
  }

  for (int closets = roll(random, preset.closets); closets > 0; --closets) {
    dig_spur(draft, spec, SpurKind::closet, {1, 3}, random);
  }
  const int planned_pairs = (draft.plan.shortcut == ShortcutKind::teleporter ? 1 : 0) +
                            (draft.plan.lock_pattern == Pattern::portal ? 1 : 0);
  draft.teleporters_left =
      spec.has_tricks() ? std::max(0, roll(random, preset.teleporters) - planned_pairs) : 0;
  if (draft.teleporters_left > 0 && random.chance(30) && dig_island(draft, spec, random))
    --draft.teleporters_left;

  if (random.chance(60)) dig_spur(draft, spec, SpurKind::passage, {1, 1}, random);
  while (draft.floor < spec.least_floor()) {
    const int missing = spec.least_floor() - draft.floor;
    if (!dig_spur(draft, spec, SpurKind::passage, {std::min(missing, 2), 5}, random)) {
      return Rejection{"floor_share", "there is no place left to dig the floor that is asked for"};
    }
  }
  build_thin_walls(draft);
  return std::nullopt;
}

}  // namespace delvewick::generator
