#include "engine/generator/phases/vault_things.h"

#include "engine/generator/composition/props.h"
#include "engine/generator/draft/spots.h"
#include "engine/generator/phases/traps_and_hazards.h"

namespace delvewick::generator {
namespace {

void fill_vault_cell(Draft& draft, const LevelSpec& spec, const LootPlacer& loot_placer, Cell cell, char mark,
                     Random& random) {
  const Furnishing& furnishing = spec.furnishing;
  switch (mark) {
    case 'B':
      draft.boss_spot = cell;
      break;
    case 'M':
      draft.monster_spots.push_back(cell);
      break;
    case 'C':
      loot_placer.place_chest(draft, cell, LootPlacer::Worth::hard_won, random);
      break;
    case '$':
      loot_placer.place_gold(draft, cell, random);
      break;
    case '!':
      loot_placer.place_item(draft, cell, random);
      break;
    case 'F':
      place(draft, cell, Fountain{});
      break;
    case 'T':
      place(draft, cell, Trader{});
      break;
    case '^':
      place_trap(draft, spec, cell, {}, random);
      break;
    case '~':
      place_hazard(draft, spec, cell);
      break;
    case 'd':
      place(draft, cell, Darkness{});
      break;
    case 'x':
      place(draft, cell, Spinner{});
      break;
    case 'S':
      place_prop(draft, cell, furnishing.monument, true, random);
      break;
    case '*':
      place_prop(draft, cell, furnishing.lamp, true, random);
      break;
    case 'p':
      place_prop(draft, cell, random.pick(furnishing.props), true, random);
      break;
    default:
      break;
  }
}

/// Places one entry of a legend on one spot.
struct EntryPlacer {
  Draft& draft;
  const LevelSpec& spec;
  const Site& site;
  const LootPlacer& loot_placer;
  Random& random;
  const Expression& condition;
  Cell cell;
  std::optional<Direction> side;

  template <class Thing>
  void put(std::vector<Thing>& things, Thing thing) const {
    if (condition.empty()) {
      things.push_back(std::move(thing));
    } else {
      draft.level.conditionals.push_back({condition, std::move(thing)});
    }
  }

  void put(FeatureKind kind) const {
    if (condition.empty()) {
      draft.level.features.add(cell, std::move(kind));
    } else {
      draft.level.conditionals.push_back({condition, Feature{cell, std::move(kind)}});
    }
  }

  void operator()(Trigger trigger) const {
    trigger.cell = cell;
    trigger.side = side;
    draft.level.triggers.add(std::move(trigger));
  }

  void operator()(Gate gate) const {
    if (gate.free_way) gate.free_way = side;
    draft.level.maze.set_edge({cell, *side}, std::move(gate));
  }

  void operator()(const Inscription& sign) const { put(Inscription{.side = *side, .text = sign.text}); }

  void operator()(const Prop& prop) const {
    const Furnishing& furnishing = spec.furnishing;
    PropKind kind{prop.type};
    if (prop.type == "monument") kind = furnishing.monument;
    if (prop.type == "lamp") kind = furnishing.lamp;
    if (prop.type == "any") kind = random.pick(furnishing.props);
    put(draft.level.props, {cell, kind.type, side});
    if (kind.glow) put(draft.level.lights, {cell, *kind.glow, kind.radius, side, kind.height, kind.power});
  }

  void operator()(const Light& light) const {
    put(draft.level.lights, {cell, light.color, light.radius, side});
  }

  void operator()(const FloorItem& item) const { put(draft.level.items, {cell, item.type, item.count}); }

  void operator()(GuardPost guard) const {
    guard.cell = cell;
    if (guard.facing) guard.facing = site.vault->orientation.turned(*guard.facing);
    draft.guards.push_back(std::move(guard));
  }

  /// The plan's marks have the dressing that never changes.
  void operator()(Dressing dressing) const {
    if (!condition.empty()) draft.level.conditionals.push_back({condition, Redressing{cell, dressing}});
  }

  void operator()(Supply supply) const {
    switch (supply) {
      case Supply::chest:
        put(loot_placer.chest(LootPlacer::Worth::hard_won, random));
        break;
      case Supply::small_chest:
        put(loot_placer.chest(LootPlacer::Worth::plain, random));
        break;
      case Supply::gold:
        put(draft.level.items, loot_placer.gold(cell, random));
        break;
      case Supply::item:
        put(draft.level.items, loot_placer.item(cell, random));
        break;
      case Supply::fountain:
        put(Fountain{});
        break;
      case Supply::trader:
        put(Trader{});
        break;
      case Supply::hazard:
        put_hazard();
        break;
      case Supply::darkness:
        put(Darkness{});
        break;
      case Supply::spinner:
        put(Spinner{});
        break;
      case Supply::event:
        draft.event_spots.push_back({cell, *side});
    }
  }

  void put_hazard() const {
    put(Hazard{});
    // Lights are costly to draw, and one serves several cells.
    if (spec.furnishing.hazard_glow && cell.x % 2 == 0 && cell.y % 2 == 0)
      put(draft.level.lights, {cell, *spec.furnishing.hazard_glow, 2});
  }
};

void place_legend_things(Draft& draft, const LevelSpec& spec, const Site& site, const Variation& variation,
                         const LootPlacer& loot_placer, Random& random) {
  const Vault& vault = *site.vault;
  for (const LegendSpot& spot : vault.legend->spots) {
    const Cell cell = vault.orientation.moved(spot.cell) + Cell{site.box.x, site.box.y};
    for (const LegendEntry& entry : vault.legend->entries) {
      if (!variation.has(entry, spot)) continue;
      std::optional<Direction> side = spot.way_out ? spot.way_out : side_at(entry, spot);
      if (side) side = vault.orientation.turned(*side);
      if (side && !draft[cell].links.has(*side)) use_wall(draft, {cell, *side});
      draft[cell].taken = true;
      std::visit(EntryPlacer{draft, spec, site, loot_placer, random, entry.condition, cell, side},
                 entry.thing);
    }
  }
}

}  // namespace

void fill_vault(Draft& draft, const LevelSpec& spec, const Site& site, const Variation& variation,
                const LootPlacer& loot_placer, Random& random) {
  const Vault& vault = *site.vault;
  if (vault.role == VaultRole::set_piece) draft.level.set_pieces.push_back(vault.name);
  if (vault.legend != nullptr) place_legend_things(draft, spec, site, variation, loot_placer, random);
  for (const Cell cell : vault.marks.area())
    fill_vault_cell(draft, spec, loot_placer, cell + Cell{site.box.x, site.box.y}, vault.marks[cell], random);
}

}  // namespace delvewick::generator
