#pragma once

#include <optional>
#include <vector>

#include "engine/ui/widgets.h"
#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

// Runs a command, presents its events, and shows the scene for the game's new phase.

/// The refusal in words. Where no spell would heal, it names a cure that is in the bag.
std::string explain_refusal(const ViewContext& context, game::Refusal refusal);

/// Runs a command. If it is refused, tells the player why, and returns nothing.
std::optional<CommandReport> try_command(PlayContext& context, const game::Command& command);

/// Plays an event's sound, and notes it for the bestiary, the hints and the banner.
void react_to(PlayContext& context, const game::Event& event, const std::vector<game::Hero>& heroes);

/// Puts an event in the log, and reacts to it.
void announce(PlayContext& context, const game::Event& event, const std::vector<game::Hero>& heroes);

bool changes_scene(const ViewContext& context, const CommandReport& report);

/// Announces the events, handing those of a fight to the combat scene, and changes scene if need be.
void present_report(PlayContext& context, CommandReport report);

/// `try_command`, then `present_report`.
void play(PlayContext& context, const game::Command& command);

/// A choice that plays a command, or says why it cannot.
ui::Choice command_choice(PlayContext& context, std::string label, game::Command command);

}  // namespace delvewick::scenes
