#include "game/designer/editing/things.h"

#include <algorithm>

#include "engine/core/one_of.h"
#include "engine/core/result.h"
#include "engine/dungeon/fixtures.h"
#include "engine/dungeon/floor_links.h"

namespace delvewick::designer {
namespace {

template <class Thing>
Thing* thing_on(std::vector<Thing>& things, Cell cell) {
  const auto found = std::ranges::find(things, cell, &Thing::cell);
  return found == things.end() ? nullptr : &*found;
}

/// Darkness and hazards lie under whatever else is there.
std::optional<Feature> feature_on(const Level& level, Cell cell, bool underlying) {
  for (const Feature& feature : level.features.at(cell)) {
    if (is<Darkness, Hazard>(feature.kind) == underlying) return feature;
  }
  return std::nullopt;
}

/// All the triggers of one place, which are moved and erased together.
struct TriggerPlace {
  Cell cell;
  std::optional<Direction> side;

  bool holds(const Trigger& trigger) const { return trigger.cell == cell && trigger.side == side; }
};

using Topmost = OneOf<std::monostate, Feature, TriggerPlace, MonsterGroup*, FloorItem*, Prop*, Light*>;

Topmost topmost_on(Level& level, Spot spot) {
  const Cell cell = spot.cell;
  if (auto* group = thing_on(level.monsters, cell)) return group;
  if (const auto feature = feature_on(level, cell, false)) return *feature;
  if (const auto place = triggers_at(level, spot); !place.empty())
    return TriggerPlace{cell, place.front().side};
  if (auto* item = thing_on(level.items, cell)) return item;
  if (auto* prop = thing_on(level.props, cell)) return prop;
  if (const auto feature = feature_on(level, cell, true)) return *feature;
  if (auto* light = thing_on(level.lights, cell)) return light;
  return {};
}

void move_feature(Level& level, const Feature& moved, Spot to) {
  for (const Feature& other : level.features.at(to.cell)) {
    if (other.kind.index() == moved.kind.index()) throw Failure{"There is one of those there already."};
  }
  revise_features(level, [&](Feature& feature) {
    auto* teleporter = std::get_if<Teleporter>(&feature.kind);
    auto* inscription = std::get_if<Inscription>(&feature.kind);
    std::optional<FloorLink>* link = link_slot(feature.kind);
    if (feature == moved) {
      feature.cell = to.cell;
      if (inscription) inscription->side = wall_to_hang_on(level, to);
    } else if (link != nullptr && *link == FloorLink{level.depth, moved.cell} &&
               link_of(moved.kind) != nullptr) {
      (*link)->cell = to.cell;
    } else if (teleporter != nullptr && !teleporter->link && is<Teleporter>(moved.kind) &&
               teleporter->to == moved.cell) {
      teleporter->to = to.cell;
    }
    return true;
  });
}

void move_triggers(Level& level, TriggerPlace from, Spot to) {
  const auto side = from.side ? std::optional{wall_to_hang_on(level, to)} : std::nullopt;
  if (!level.triggers.at(to.cell, side).empty()) throw Failure{"There is a trigger there already."};
  revise_triggers(level, [&](Trigger& trigger) {
    if (!from.holds(trigger)) return;
    trigger.cell = to.cell;
    trigger.side = side;
  });
}

void erase_feature(Level& level, const Feature& erased) {
  const auto* way_out = std::get_if<Teleporter>(&erased.kind);
  revise_features(level, [&](const Feature& feature) {
    const auto* way_back = std::get_if<Teleporter>(&feature.kind);
    const bool is_partner = way_out != nullptr && way_back != nullptr && !way_out->link && !way_back->link &&
                            way_out->to == feature.cell && way_back->to == erased.cell;
    return feature != erased && !is_partner;
  });
}

void move_edge(Maze& maze, EdgeId from, EdgeId to) {
  if (!maze.joins_floors(to)) throw Failure{"Walls and doors stand between two floor cells."};
  if (maze.canonical(from) == maze.canonical(to)) return;
  if (is<Door, Gate>(maze.edge(to))) throw Failure{"There is a door there already."};
  // Keep the direction if the new edge has the same orientation, and otherwise rotate it.
  const auto turn = [&](std::optional<Direction>& way) {
    if (way && runs_east_west(from.side) != runs_east_west(to.side))
      way = way == from.side ? to.side : opposite(to.side);
  };
  Edge edge = maze.edge(from);
  match(
      edge, [](Opening) {}, [&](Wall& wall) { turn(wall.one_way); }, [&](Gate& gate) { turn(gate.free_way); },
      [&](Door& door) {
        turn(door.one_way);
        if (auto* lock = std::get_if<Locked>(&door.state)) turn(lock->free_way);
      });
  // Moving onto a wall leaves a wall behind, so that a door slides along it without leaving a gap.
  maze.set_edge(from, is<Wall>(maze.edge(to)) ? Edge{Wall{}} : Edge{Opening{}});
  maze.set_edge(to, std::move(edge));
}

/// A glowing prop's light is stored as a separate Light at the same place.
bool is_glow_of(const Light& light, const Prop& prop) {
  return light.cell == prop.cell && light.side == prop.side;
}

void move_light(Light& light, Cell cell, std::optional<Direction> side) {
  light.cell = cell;
  light.side = side;
}

void move_prop(Level& level, Prop& prop, Spot to) {
  const auto side = prop.side ? std::optional{wall_to_hang_on(level, to)} : std::nullopt;
  for (Light& light : level.lights) {
    if (is_glow_of(light, prop)) move_light(light, to.cell, side);
  }
  prop = {to.cell, prop.type, side};
}

template <class Thing>
void erase_one(std::vector<Thing>& things, const Thing* thing) {
  things.erase(things.begin() + (thing - things.data()));
}

}  // namespace

bool has_wall(const Level& level, EdgeId id) { return is<Wall>(level.maze.edge(id)) && !is_shore(level, id); }

std::optional<Direction> nearest_wall(const Level& level, EdgeId id) {
  for (const int turn : {0, 1, 3, 2}) {
    if (has_wall(level, {id.cell, turned(id.side, turn)})) return turned(id.side, turn);
  }
  return std::nullopt;
}

Direction wall_to_hang_on(const Level& level, Spot spot) {
  const std::optional<Direction> side = nearest_wall(level, spot.edge());
  if (!side) throw Failure{"That needs a wall."};
  return *side;
}

std::span<const Trigger> triggers_at(const Level& level, Spot spot) {
  const std::span<const Trigger> underfoot = level.triggers.at(spot.cell);
  if (!underfoot.empty() && (!spot.at_side || level.triggers.at(spot.cell, spot.side).empty()))
    return underfoot;
  for (const int turn : {0, 1, 3, 2}) {
    if (const auto place = level.triggers.at(spot.cell, turned(spot.side, turn)); !place.empty())
      return place;
  }
  return {};
}

bool is_on_built_edge(const Level& level, Spot spot) {
  return spot.at_side && level.maze.joins_floors(spot.edge()) && !is<Opening>(level.maze.edge(spot.edge()));
}

void move_thing(Level& level, Spot from, Spot to) {
  if (is_on_built_edge(level, from)) {
    if (to.at_side || to.cell != from.cell) move_edge(level.maze, from.edge(), to.edge());
    return;
  }
  const Topmost thing = topmost_on(level, from);
  if (from.cell == to.cell || is<std::monostate>(thing)) return;
  if (!(is<Prop*, Light*>(thing) ? is_open_air(level, to.cell) : level.maze.is_floor(to.cell)))
    throw Failure{"That needs floor to stand on."};
  match(
      thing, [](std::monostate) {}, [&](const Feature& feature) { move_feature(level, feature, to); },
      [&](TriggerPlace place) { move_triggers(level, place, to); },
      [&](MonsterGroup* group) {
        if (thing_on(level.monsters, to.cell)) throw Failure{"Another group stands there."};
        group->cell = to.cell;
      },
      [&](FloorItem* item) { item->cell = to.cell; }, [&](Prop* prop) { move_prop(level, *prop, to); },
      [&](Light* light) { move_light(*light, to.cell, std::nullopt); });
}

bool erase_thing(Level& level, Spot spot) {
  if (is_on_built_edge(level, spot)) {
    level.maze.set_edge(spot.edge(), Opening{});
    return true;
  }
  const Topmost thing = topmost_on(level, spot);
  match(
      thing, [](std::monostate) {}, [&](const Feature& feature) { erase_feature(level, feature); },
      [&](TriggerPlace place) {
        level.triggers.remove_if([&](const Trigger& trigger) { return place.holds(trigger); });
      },
      [&](MonsterGroup* group) { erase_one(level.monsters, group); },
      [&](FloorItem* item) { erase_one(level.items, item); },
      [&](Prop* prop) {
        std::erase_if(level.lights, [&](const Light& light) { return is_glow_of(light, *prop); });
        erase_one(level.props, prop);
      },
      [&](Light* light) { erase_one(level.lights, light); });
  // A puzzle lies under all else, and goes as a whole.
  return !is<std::monostate>(thing) || std::erase_if(level.puzzles, [&](const Puzzle& puzzle) {
                                         return puzzle.area.contains(spot.cell);
                                       }) > 0;
}

}  // namespace delvewick::designer
