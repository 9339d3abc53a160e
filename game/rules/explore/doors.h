#pragma once

#include "game/rules/model/play.h"

namespace delvewick::game {

/// Opens a shut door, or learns why it will not open.
void try_door(Play& play, EdgeId id);

/// After a step through an edge: a one-way edge shows itself, and such a door swings shut.
void after_crossing_edge(Play& play, EdgeId id);

}  // namespace delvewick::game
