#pragma once

#include <optional>
#include <vector>

#include "engine/ui/widgets.h"
#include "game/scenes/shell/scene_context.h"

namespace delvewick::scenes {

// The way from a command to the screen: run it, tell what happened, and show the scene that the
// game is now waiting in.

/// What a command did, with what is needed to tell it: the rules have already moved on.
struct CommandReport {
  game::Events events;
  std::vector<game::Hero> heroes_before;
  game::Phase phase_before = game::Phase::town;
  int depth_before = 0;
  Cell cell_before;
  Direction facing_before = Direction::north;

  template <class... Kinds>
  bool has() const {
    return std::ranges::any_of(events, [](const game::Event& event) { return is<Kinds...>(event); });
  }
};

/// Runs a command. If it is refused, tells the player why, and returns nothing.
std::optional<CommandReport> try_command(SceneContext& context, const game::Command& command);

/// Plays an event's sound, and notes it for the bestiary, the hints and the banner.
void react_to(SceneContext& context, const game::Event& event, const std::vector<game::Hero>& heroes);

/// Puts an event in the log, and reacts to it.
void announce(SceneContext& context, const game::Event& event, const std::vector<game::Hero>& heroes);

bool changes_scene(const SceneContext& context, const CommandReport& report);

/// Announces the events, handing those of a fight to the combat scene, and changes scene if need be.
void present_report(SceneContext& context, CommandReport report);

/// `attempt`, then `present_report`.
void play(SceneContext& context, const game::Command& command);

/// A choice that plays a command, or says why it cannot.
ui::Choice command_choice(SceneContext& context, std::string label, game::Command command);

/// Arriving on a level fades in and names it; coming back to it from a chest or a fight does not.
enum class SceneEntry : std::uint8_t { arriving, returning, from_a_fight };

/// Replaces all scenes with the one for the game's phase, or with the title if there is no game.
void show_phase(SceneContext& context, SceneEntry entry = SceneEntry::returning);

/// A `resumed` run is one that the RunStore has just loaded.
enum class Origin : std::uint8_t { new_run, resumed, trial };

/// Makes this the game being played, and shows it.
void enter_game(SceneContext& context, game::Campaign campaign, Origin origin);

/// Saves and returns to the title; or from a trial, to the run that it paused.
void leave_game(SceneContext& context);

/// Ends the program, unless a designer has work to save first.
void quit(SceneContext& context);
/// The same once the designer has been asked.
void quit_once_saved(SceneContext& context);

/// Writes the autosave if it is due, or `at_once`. Returns false if that failed.
bool keep_saved(SceneContext& context, bool at_once);

/// Saves the run and calls `leave`. If it cannot be saved, asks the player first.
void once_saved(SceneContext& context, const std::function<void()>& leave);

/// Tells the player, the terminal and the log file.
void report_problem(SceneContext& context, const std::string& message);

}  // namespace delvewick::scenes
