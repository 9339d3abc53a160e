#pragma once

#include "game/content/content.h"
#include "game/rules/model/state.h"

namespace delvewick::game::saves {

/// Gives the game the default difficulty, and its statuses their turns and rules. Heroes need nothing: the
/// talents that they are owed follow from their levels. A fight goes on with every rank attacking that can.
void migrate_to_version_3(State& state, const Content& content);

/// A mod may have changed a monster since the game was saved. A rank whose intent no longer fits waits
/// instead.
void drop_stale_intents(State& state, const Content& content);

}  // namespace delvewick::game::saves
