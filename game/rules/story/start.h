#pragma once

#include "game/rules/model/state.h"
#include "game/rules/model/world.h"

// How a game comes into its campaign's story.
namespace delvewick::game {

/// For a new game, wherever its party stands. One that starts below depth 1 gets the events of `join`.
void begin_story(const World& world, State& state);

/// For a save from before there were stories. Its first event opens after the next command.
void join_story(const World& world, State& state);

/// The story may have been rewritten since the game was saved. An open event that no longer fits it is
/// closed.
void drop_stale_event(const Content& content, State& state);

}  // namespace delvewick::game
