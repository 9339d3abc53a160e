#pragma once

#include "engine/dungeon/level.h"
#include "game/designer/editing/spot.h"

// Moving and removing whatever the pointer is on. Refusals are thrown as Failures.
namespace delvewick::designer {

/// Only these may stand on a dressed cell.
template <class Thing>
constexpr bool is_scenery = std::is_same_v<Thing, Prop> || std::is_same_v<Thing, Light>;

/// A shore is no wall to hang things on.
bool has_wall(const Level& level, EdgeId id);

/// The first side of the cell that has a wall, searching round from `id.side`.
std::optional<Direction> nearest_wall(const Level& level, EdgeId id);

/// The nearest wall, for something that needs one.
Direction wall_to_hang_on(const Level& level, Spot spot);

/// The triggers of the place in that cell that the spot means: on its side, or else underfoot, or else on
/// any other side.
std::span<const Trigger> triggers_at(const Level& level, Spot spot);

/// Whether the pointer selects a wall, door or gate, and not the cell.
bool is_on_built_edge(const Level& level, Spot spot);

/// Teleporters that led to a teleporter follow it.
void move_thing(Level& level, Spot from, Spot to);

/// Erasing one teleporter of a pair erases both. Returns whether anything was erased.
bool erase_thing(Level& level, Spot spot);

template <class Kind>
void remove_all(Level& level) {
  while (const auto cell = level.features.locate<Kind>()) level.features.remove<Kind>(*cell);
}

/// Calls `change` on each feature, and removes those for which it returns false.
template <class Change>
void revise_features(Level& level, const Change& change) {
  Features revised;
  for (Feature feature : level.features) {
    if (change(feature)) revised.add(feature.cell, std::move(feature.kind));
  }
  level.features = std::move(revised);
}

/// Puts back each trigger as `change` leaves it.
template <class Change>
void revise_triggers(Level& level, const Change& change) {
  std::vector<Trigger> triggers{level.triggers.begin(), level.triggers.end()};
  for (Trigger& trigger : triggers) change(trigger);
  level.triggers = Triggers{std::move(triggers)};
}

}  // namespace delvewick::designer
