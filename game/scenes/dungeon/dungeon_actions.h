#pragma once

#include <functional>
#include <optional>

#include "engine/ui/widgets.h"
#include "game/rules/model/commands.h"
#include "game/scenes/shell/scene_context.h"

namespace delvewick::scenes {

/// The command that an action stands for, if it is that simple.
std::optional<game::Command> command_for(Action action, Direction facing);

/// Opens the screen that an action stands for. Returns false if it has none.
bool open_screen_for(SceneContext& context, Action action);

/// Opens an action's screen, or plays it if it needs no dungeon. Returns false if it is neither.
bool perform_quick_action(SceneContext& context, Action action);

/// Why the action cannot be done, in words; empty if it can.
std::string refusal_of(const SceneContext& context, Action action);

/// An action with its name, its key, its help and any objection.
ui::Choice action_choice(const SceneContext& context, Action action,
                         const std::function<void(Action)>& perform);

/// Lists all that can be done while exploring, for those who have no button for each.
void open_action_list(SceneContext& context, const std::function<void(Action)>& perform);

/// Asks what to do about the chest that the party stands at.
void open_chest(SceneContext& context);

}  // namespace delvewick::scenes
