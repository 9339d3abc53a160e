#include "engine/generator/phases/traps_and_hazards.h"

#include <algorithm>

#include "engine/generator/draft/spots.h"
#include "engine/generator/phases/two_ways.h"

namespace delvewick::generator {
namespace {

constexpr int safe_steps_from_stairs = 3;

bool suits_trap_or_hazard(const Draft& draft, Cell cell) {
  const CellInfo& info = draft[cell];
  return !info.taken && !info.is_threshold && info.links.count() > 1 &&
         !is_near_stairs(draft, cell, safe_steps_from_stairs);
}

void lay_trap_run(Draft& draft, const LevelSpec& spec, const Spur& run, const LootPlacer& loot_placer,
                  Random& random) {
  std::vector<SwitchId> switches;
  const auto lever = pick_where(draft.room_cells, random, [&](Cell cell) {
    return is_free_room_cell(draft, cell) && draft.lock_tier_of(cell) == draft.lock_tier_of(run.mouth.cell) &&
           draft[cell].links.count() < 4 && manhattan_distance(cell, run.mouth.cell) >= 6;
  });
  if (lever && random.chance(70)) {
    switches.push_back(name_switch(draft, "traps"));
    place(draft, *lever, Switch{switches.back()});
  }
  for (const Cell cell : std::span{run.cells}.first(run.cells.size() - 1).last(3)) {
    place_trap(draft, spec, cell, switches, random);
  }
  loot_placer.place_chest(draft, run.cells.back(), LootPlacer::Worth::hard_won, random);
}

/// A connected patch of suitable cells: a ragged pool or, with high `straightness`, a channel.
template <class Suits>
std::vector<Cell> grow_patch(const Draft& draft, const std::vector<Cell>& seeds, int size, int straightness,
                             Random& random, const Suits& suits) {
  const std::optional<Cell> seed = pick_where(seeds, random, suits);
  if (!seed) return {};
  std::vector<Cell> patch{*seed};
  Direction side = random.pick(directions);
  for (int tries = 6 * size; tries > 0 && std::ssize(patch) < size; --tries) {
    const bool runs_on = random.chance(straightness);
    const Cell from = runs_on ? patch.back() : random.pick(patch);
    const bool grows =
        draft[from].links.has(side) && suits(from + side) && std::ranges::count(patch, from + side) == 0;
    if (grows) patch.push_back(from + side);
    if (!grows || !runs_on) side = random.pick(directions);
  }
  return patch;
}

void place_spinners_and_darkness(Draft& draft, const Preset& preset, Random& random) {
  const auto in_a_passage = [&](Cell cell) {
    return draft[cell].ground != Ground::room && suits_trap_or_hazard(draft, cell);
  };
  for (int spinners = roll(random, preset.spinners); spinners > 0; --spinners) {
    // Spinners go at junctions, because they confuse nobody in a plain corridor.
    const auto junction = pick_where(draft.passage_cells, random, [&](Cell cell) {
      return in_a_passage(cell) && draft[cell].links.count() > 2;
    });
    if (junction) place(draft, *junction, Spinner{});
  }
  for (int areas = roll(random, preset.dark_areas); areas > 0; --areas) {
    for (const Cell cell :
         grow_patch(draft, draft.passage_cells, random.between(4, 8), 60, random, in_a_passage)) {
      place(draft, cell, Darkness{});
    }
  }
}

}  // namespace

void place_trap(Draft& draft, const LevelSpec& spec, Cell cell, std::vector<SwitchId> switches,
                Random& random) {
  auto weights = spec.furnishing.trap_weights;
  const bool in_the_way = !can_be_avoided(draft, cell);
  if (in_the_way || spec.has_goal()) weights[index_of(TrapType::pit)] = 0;
  if (in_the_way) weights[index_of(TrapType::teleport)] = 0;
  place(draft, cell, Trap{static_cast<TrapType>(random.weighted(weights)), std::move(switches)});
}

void place_hazard(Draft& draft, const LevelSpec& spec, Cell cell) {
  place(draft, cell, Hazard{});
  // One light is enough for a cell and its neighbours.
  const auto is_close = [&](const Light& light) { return manhattan_distance(light.cell, cell) <= 1; };
  if (const auto& glow = spec.furnishing.hazard_glow;
      glow && std::ranges::none_of(draft.level.lights, is_close)) {
    draft.level.lights.push_back({cell, *glow, 2});
  }
}

void place_traps_and_hazards(Draft& draft, const LevelSpec& spec, const LootPlacer& loot_placer,
                             Random& random) {
  const Preset& preset = spec.preset;
  for (const Spur& spur : draft.spurs) {
    if (spur.kind == SpurKind::trap_run) lay_trap_run(draft, spec, spur, loot_placer, random);
  }
  const int laid = lay_short_way(draft, spec, random);
  for (int traps = roll(random, preset.traps) - laid; traps > 0; --traps) {
    const auto cell = pick_where(random.chance(55) ? draft.room_cells : draft.passage_cells, random,
                                 [&](Cell spot) { return suits_trap_or_hazard(draft, spot); });
    if (cell) place_trap(draft, spec, *cell, {}, random);
  }
  if (spec.has_tricks()) place_spinners_and_darkness(draft, preset, random);

  const auto suits_hazard = [&](Cell cell) {
    return suits_trap_or_hazard(draft, cell) && can_be_avoided(draft, cell) &&
           !draft.sites[draft[cell].site].vault;
  };
  for (int patches = roll(random, preset.hazards); patches > 0; --patches) {
    const int size = random.between(2, 1 + preset.large_width.high / 2);
    for (const Cell cell :
         grow_patch(draft, draft.room_cells, size, preset.straightness, random, suits_hazard))
      place_hazard(draft, spec, cell);
  }
}

}  // namespace delvewick::generator
