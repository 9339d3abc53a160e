#pragma once

#include "game/scenes/shell/stage.h"

namespace delvewick::scenes {

void open_pause_menu(Stage& stage);
void open_quit_question(Stage& stage);

/// Writes the game and its latest commands to a file that `delvewick-sim replay` plays again.
void write_bug_report(Stage& stage);

}  // namespace delvewick::scenes
