#pragma once

#include <optional>
#include <span>

#include "game/view/stage/formation.h"

namespace delvewick::view {

/// Where the rules hold a fight.
struct Meeting {
  Cell cell;
  Direction facing = Direction::north;
  /// Where the monsters stood on the map, if they did.
  std::optional<Cell> foe;
};

/// Picks the best view that a camera can glide straight to from the party, and draws the cast up in it.
/// In darkness the camera only turns.
Staging stage_fight(const OpenFloor& floor, const Meeting& meeting, std::span<const CastRank> cast,
                    const StageFrame& framing);

/// A monster at rest on its mark. It refers to the rank's name.
Actor actor_on(const Mark& mark, const CastRank& rank, int member);

/// Adds the light that shows the monsters from the front, and dims the room round them.
void add_key_light(Pose camera, std::span<const Actor> actors, float strength, Spectacle& spectacle);
/// Adds a light behind a boss, which cuts out its shape.
void add_back_light(Pose camera, const Actor& boss, const CastRank& rank, float strength,
                    Spectacle& spectacle);

/// The cast at rest, and lit. It refers to the ranks' names.
Spectacle tableau_of(const Staging& staging, std::span<const CastRank> cast);

}  // namespace delvewick::view
