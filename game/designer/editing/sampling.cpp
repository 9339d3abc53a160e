#include "game/designer/editing/sampling.h"

#include <algorithm>

#include "engine/dungeon/floor_links.h"
#include "engine/dungeon/painted_districts.h"
#include "engine/dungeon/sight.h"
#include "game/designer/editing/things.h"

namespace delvewick::designer {
namespace {

/// The one on the pointer's side of the cell, or else any of the cell.
template <class Thing>
const Thing* scenery_at(const std::vector<Thing>& things, Spot spot) {
  const Thing* found = nullptr;
  for (const Thing& thing : things) {
    if (thing.cell == spot.cell && (found == nullptr || (spot.at_side && thing.side == spot.side)))
      found = &thing;
  }
  return found;
}

std::optional<Brush> prop_brush_for(const Level& level, Spot spot) {
  const Prop* prop = scenery_at(level.props, spot);
  if (prop == nullptr) return std::nullopt;
  for (const Light& light : level.lights) {
    if (light.cell == prop->cell && light.side == prop->side) return GlowingProp{*prop, light};
  }
  return Prop{.type = prop->type};
}

std::optional<Brush> light_brush_for(const Level& level, Spot spot) {
  const Light* light = scenery_at(level.lights, spot);
  if (light == nullptr) return std::nullopt;
  Light sample = *light;
  sample.side.reset();
  return sample;
}

/// Without what ties it to its place or to other things.
FeatureKind sample_of(FeatureKind kind) {
  if (auto* inscription = std::get_if<Inscription>(&kind); inscription != nullptr && inscription->hint) {
    inscription->hint.reset();
    if (inscription->text.empty()) inscription->text = "Turn back.";
  }
  if (auto* trap = std::get_if<Trap>(&kind)) trap->switches.clear();
  if (std::optional<FloorLink>* link = link_slot(kind); link != nullptr && !is<Trap>(kind)) link->reset();
  return kind;
}

std::optional<Brush> thing_brush_for(const Level& level, Spot spot) {
  const Cell cell = spot.cell;
  if (const auto group = std::ranges::find(level.monsters, cell, &MonsterGroup::cell);
      group != level.monsters.end()) {
    MonsterGroup sample = *group;
    sample.den.reset();
    return sample;
  }
  const auto features = level.features.at(cell);
  const auto feature =
      std::ranges::find_if(features, [](const Feature& some) { return !is<Darkness, Hazard>(some.kind); });
  if (feature != features.end()) return sample_of(feature->kind);
  if (const auto place = triggers_at(level, spot); !place.empty()) {
    Trigger sample{.side = place.front().side, .look = std::string{look_of(place)}};
    if (!sample.look.empty()) sample.actions = {{TriggerVerb::toggle}};
    return sample;
  }
  if (const auto item = std::ranges::find(level.items, cell, &FloorItem::cell); item != level.items.end())
    return *item;
  if (auto prop = prop_brush_for(level, spot)) return prop;
  return features.empty() ? light_brush_for(level, spot) : Brush{features.front().kind};
}

}  // namespace

Brush brush_for(const Level& level, Spot spot, const Brush& held) {
  const Cell cell = spot.cell;
  const DistrictBrush district{std::string{painted_district_at(level, cell)}};
  const CeilingBrush ceiling{level.ceilings.value_or(cell, 0)};
  const DangerBrush danger{level.zones.value_or(cell, 0)};
  if (is<DistrictBrush>(held)) return district;
  if (is<CeilingBrush>(held)) return ceiling;
  if (is<DangerBrush>(held)) return danger;
  std::optional<Brush> found;
  if (is<Light>(held)) found = light_brush_for(level, spot);
  if (is<Prop, GlowingProp>(held)) found = prop_brush_for(level, spot);
  if (!found && is_on_built_edge(level, spot)) found = level.maze.edge(spot.edge());
  if (!found) found = thing_brush_for(level, spot);
  if (found) return *found;
  if (is_dressed(level, cell)) return DressingBrush{dressing_at(level, cell)};
  if (!district.id.empty()) return district;
  if (ceiling.tenths != 0) return ceiling;
  return GroundBrush{level.maze.is_floor(cell)};
}

std::optional<EdgeId> vantage_of(const Level& level, Cell cell, Direction facing) {
  constexpr int best_distance = 3;
  constexpr int farthest = 8;
  std::optional<EdgeId> best;
  int least_miss = farthest;
  for (const int turn : {0, 1, 3, 2}) {
    const Direction way = turned(facing, turn);
    Cell place = cell;
    for (int distance = 0; distance < farthest; ++distance) {
      const int miss = std::abs(distance - best_distance);
      const bool is_free = level.maze.is_floor(place) && level.features.at(place).empty() &&
                           std::ranges::count(level.monsters, place, &MonsterGroup::cell) == 0;
      if (is_free && miss < least_miss) {
        best = EdgeId{place, way};
        least_miss = miss;
      }
      if (!lets_sight_through(level, {place, opposite(way)})) break;
      place = level.maze.beyond({place, opposite(way)});
    }
  }
  return best;
}

}  // namespace delvewick::designer
