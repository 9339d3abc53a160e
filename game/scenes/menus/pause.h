#pragma once

#include "game/scenes/shell/scene_context.h"

namespace delvewick::scenes {

void open_pause_menu(SceneContext& context);
void open_quit_question(SceneContext& context);

/// Writes the game and its latest commands to a file that `delvewick-sim replay` plays again.
void write_bug_report(SceneContext& context);

}  // namespace delvewick::scenes
