#pragma once

#include <optional>
#include <set>

#include "game/rules/events.h"
#include "game/rules/situation.h"

namespace delvewick::scenes {

// Walking by the map. It goes only by what the party knows, so a route betrays nothing.

/// A cell to walk to, or with none, the nearest place that is unexplored or has something to take.
struct Trip {
  std::optional<Cell> goal;
  /// Loot on these cells was left on purpose.
  std::set<Cell> trodden;
};

/// Empty on arriving, or if the party knows no way.
std::optional<Direction> next_step(const game::State& state, const Trip& trip);

/// The stairs, if the party has seen them.
std::optional<Cell> known_way_down(const game::State& state);
std::optional<Cell> known_way_up(const game::State& state);

/// A count of the things worth stopping for that are known or in view: a trip ends when it grows.
int sights_noticed(game::Situation now);

/// Whether more happened than plain walking.
bool is_eventful(const game::Events& events);

}  // namespace delvewick::scenes
