#pragma once

#include <functional>
#include <optional>

#include "engine/ui/widgets.h"
#include "game/rules/model/commands.h"
#include "game/scenes/context/play_context.h"
#include "game/scenes/screen/page.h"

namespace delvewick::scenes {

/// The command that an action stands for, if it is a single command.
std::optional<game::Command> command_for(Action action, Direction facing);

/// Opens an action's screen, or plays it if it needs no dungeon. Returns false if it is neither.
bool perform_quick_action(PlayContext& context, Action action);

/// On depth 1, the stairs up go by where they lead.
std::string name_of_action(const ViewContext& context, Action action);

/// Why the action cannot be done, in words; empty if it can.
std::string refusal_of(const ViewContext& context, Action action);

/// A choice for an action, with its name, key, help and any refusal.
ui::Choice action_choice(const ViewContext& context, Action action,
                         const std::function<void(Action)>& perform);

/// For a page's `quick_actions`.
QuickAction quick_action(PlayContext& context, Action action);

/// Lists every exploring action, since a mouse or gamepad lacks a button for each.
void open_action_list(PlayContext& context, const std::function<void(Action)>& perform);

}  // namespace delvewick::scenes
