// Phase 5: stairs, keys and switches; what the vaults call for; teleporters, traps, hazards, fountains and
// traders.
#include <algorithm>

#include "engine/dungeon/progress.h"
#include "engine/generator/draft/distance_map.h"
#include "engine/generator/draft/spots.h"
#include "engine/generator/phases/phases.h"
#include "engine/generator/phases/placements.h"
#include "engine/generator/phases/puzzle_rooms.h"
#include "engine/generator/phases/traps_and_hazards.h"
#include "engine/generator/phases/vault_things.h"

namespace delvewick::generator {
namespace {

void place_stairs(Draft& draft, const LevelSpec& spec) {
  place(draft, draft.start, spec.depth == 1 ? FeatureKind{Entrance{}} : FeatureKind{StairsUp{}});
  place(draft, draft.down_stairs, StairsDown{});
  if (spec.has_goal()) place(draft, draft.goal, GoalItem{});
}

/// Adds the teleporter that is the only way to an island's treasure.
bool reach_island(Draft& draft, const Spur& island, Random& random) {
  const Cell middle = island.cells[1];
  const auto shore = pick_where(draft.room_cells, random, [&](Cell cell) {
    return suits_teleporter(draft, cell) && manhattan_distance(cell, middle) >= draft.cell_infos.width() / 2;
  });
  if (shore) reserve_teleporters(draft, *shore, middle, {});
  return shore.has_value();
}

/// Links distant rooms behind the same locks, without bringing the stairs too close.
void add_teleporter_pair(Draft& draft, Random& random) {
  const StairDistances walks{draft};
  for (int tries = 0; tries < 3; ++tries) {
    const auto one =
        pick_where(draft.room_cells, random, [&](Cell cell) { return suits_teleporter(draft, cell); });
    if (!one) return;
    const auto other = pick_where(draft.room_cells, random, [&](Cell cell) {
      return manhattan_distance(cell, *one) >= walks.least * 2 / 3 &&
             draft.lock_tier_of(cell) == draft.lock_tier_of(*one) && draft[cell].site != draft[*one].site &&
             walks.allow(*one, cell) && walks.allow(cell, *one) && suits_teleporter(draft, cell);
    });
    if (!other) continue;
    reserve_teleporters(draft, *one, *other, {});
    return;
  }
}

/// Each theme has a guaranteed trader on its second depth, or on its first if the goal is there.
bool has_guaranteed_trader(const LevelSpec& spec) {
  const int first = theme_entry_at(spec.tables.themes, spec.depth).first_depth;
  const bool has_second = first < spec.tables.goal_depth && theme_at(spec.tables, first + 1) == spec.theme;
  return spec.depth == (has_second ? first + 1 : first);
}

Verdict place_fountains_and_traders(Draft& draft, const LevelSpec& spec, Random& random) {
  const auto is_roomy = [&](Cell cell) {
    return is_free_room_cell(draft, cell) && draft[cell].links.count() >= 2;
  };
  if (std::ranges::count(spec.tables.waystone_depths, spec.depth) > 0) {
    const DistanceMap nearby{draft, draft.start, WalkMode::unlocked};
    const auto spot =
        std::ranges::find_if(nearby.reached(), [&](Cell cell) { return nearby[cell] > 1 && is_roomy(cell); });
    if (spot == nearby.reached().end()) return Rejection{"rooms", "no room has a place for the waystone"};
    place(draft, *spot, Waystone{});
  }
  const bool wants_trader =
      random.chance(spec.preset.traders) || (!spec.tables.themes.empty() && has_guaranteed_trader(spec));
  if (wants_trader && !draft.level.features.locate<Trader>()) {
    const auto stall = pick_where(draft.room_cells, random, [&](Cell cell) {
      return is_roomy(cell) && draft[cell].links.count() < 4 && draft[cell].site != draft[draft.goal].site;
    });
    if (!stall) return Rejection{"rooms", "no room has a place for the trader"};
    place(draft, *stall, Trader{});
  }
  for (int fountains = roll(random, spec.preset.fountains); fountains > 0; --fountains) {
    const Cell middle = random.pick(draft.level.rooms).centre();
    if (is_roomy(middle)) place(draft, middle, Fountain{});
  }
  return std::nullopt;
}

void fill_closet(Draft& draft, const Spur& closet, const LootPlacer& loot_placer, Random& random) {
  const bool is_plain = closet.kind == SpurKind::closet &&
                        door_in_state<Closed>(draft.level.maze.edge(closet.mouth)) != nullptr;
  // A plain closet gets the small reward that every dead end has.
  if (!is_plain) loot_placer.place_chest(draft, closet.cells.back(), LootPlacer::Worth::hard_won, random);
}

void scatter_treasure(Draft& draft, const Preset& preset, const LootPlacer& loot_placer, Random& random) {
  const auto scatter = [&](IntRange count, int most_links, const auto& lay) {
    for (int left = roll(random, count); left > 0; --left) {
      const auto spot = pick_where(draft.room_cells, random, [&](Cell cell) {
        return is_free_room_cell(draft, cell) && draft[cell].links.count() <= most_links &&
               manhattan_distance(cell, draft.start) > 3;
      });
      if (spot) lay(*spot);
    }
  };
  scatter(preset.chests, 2,
          [&](Cell cell) { loot_placer.place_chest(draft, cell, LootPlacer::Worth::plain, random); });
  scatter(preset.loot, 4, [&](Cell cell) { loot_placer.place_item(draft, cell, random); });
  scatter(preset.gold_piles, 3, [&](Cell cell) { loot_placer.place_gold(draft, cell, random); });
}

}  // namespace

Verdict place_features(Draft& draft, const LevelSpec& spec, Random& random) {
  const LootPlacer loot_placer{spec};
  place_stairs(draft, spec);
  for (const Spur& spur : draft.spurs) {
    if (spur.kind == SpurKind::island && !reach_island(draft, spur, random)) {
      return Rejection{"teleporters", "no room has a place for the teleporter to a sealed chamber"};
    }
    if (spur.kind == SpurKind::island || spur.kind == SpurKind::closet)
      fill_closet(draft, spur, loot_placer, random);
  }
  for (; draft.teleporters_left > 0; --draft.teleporters_left) add_teleporter_pair(draft, random);
  for (Feature& feature : std::exchange(draft.reserved_features, {}))
    place(draft, feature.cell, std::move(feature.kind));
  furnish_puzzle_rooms(draft, loot_placer, random);

  for (const Site& site : draft.sites) {
    if (!site.vault) continue;
    const Variation variation =
        site.vault->legend == nullptr ? Variation{} : draw_variation(*site.vault->legend, random);
    fill_vault(draft, spec, site, variation, loot_placer, random);
  }
  if (Verdict rejection = place_fountains_and_traders(draft, spec, random)) return rejection;
  update_conditionals(draft.level, {});
  if (Verdict rejection = place_placements(draft, spec, loot_placer, random)) return rejection;
  scatter_treasure(draft, spec.preset, loot_placer, random);
  place_traps_and_hazards(draft, spec, loot_placer, random);
  return std::nullopt;
}

}  // namespace delvewick::generator
