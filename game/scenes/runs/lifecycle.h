#pragma once

#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

/// A `resumed` run is one that the RunStore has just loaded.
enum class Origin : std::uint8_t { new_run, resumed, trial };

/// Makes this the game being played, and shows it.
void enter_game(AppContext& context, game::Campaign campaign, Origin origin);

/// Saves and returns to the title; or from a trial, to the run that it paused.
void leave_game(AppContext& context);

/// Ends the program, unless a designer has work to save first.
void quit(AppContext& context);
/// Saves and ends the program, without asking the designer.
void quit_once_saved(AppContext& context);

}  // namespace delvewick::scenes
