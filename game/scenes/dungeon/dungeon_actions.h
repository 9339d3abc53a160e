#pragma once

#include <functional>
#include <optional>

#include "game/rules/commands.h"
#include "game/scenes/shell/stage.h"

namespace delvewick::scenes {

/// The command that an action stands for, if it is that simple.
std::optional<game::Command> command_for(Action action, Direction facing);

/// Opens the screen that an action stands for. Returns false if it has none.
bool open_screen_for(Stage& stage, Action action);

/// Lists all that can be done while exploring, for those who have no button for each.
void open_action_list(Stage& stage, const std::function<void(Action)>& perform);

/// Asks what to do about the chest that the party stands at.
void open_chest(Stage& stage);

}  // namespace delvewick::scenes
