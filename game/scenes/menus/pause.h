#pragma once

#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

void open_pause_menu(AppContext& context);
void open_quit_question(AppContext& context);

/// Writes the game and its latest commands to a file that `delvewick-sim replay` plays again.
void write_bug_report(AppContext& context);

}  // namespace delvewick::scenes
