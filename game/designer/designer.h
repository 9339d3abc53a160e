#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/scenes/app/app.h"
#include "game/scenes/context/app_context.h"

namespace delvewick::designer {

struct Workspace;
struct LevelParams;
class Trial;
class TrialPanel;

/// Connects the workbench to a running game: its key opens it, a dropped file goes to it, a trial returns to
/// it, and quitting asks about its unsaved work. It never changes the player's run, except to mark that the
/// workbench was opened.
class Designer {
 public:
  explicit Designer(scenes::App& app);
  ~Designer();
  Designer(const Designer&) = delete;
  Designer& operator=(const Designer&) = delete;

  /// Opens the workbench. It switches to the level being played if the game has moved on and no work would be
  /// lost.
  void open();
  /// It tells the player of a file that cannot be opened, and `try_opening` tells its caller.
  void open_file(const std::string& path);
  Result<> try_opening(const std::string& path);

  /// The file of the designer's own preset of that name, if there is one; otherwise the name.
  std::string preset_called(const std::string& name);

  /// Created on first use, so that it costs ordinary players nothing.
  Workspace& workspace();

 private:
  void show();
  void follow_game();
  LevelParams params_of_game();
  void play();
  bool handle_trial_input(const platform::Input& input);
  void update_trial_panel(double seconds);
  void stand_where_party_is();
  void end_trial();
  bool may_quit();

  scenes::App& app_;
  scenes::AppContext& context_;
  std::unique_ptr<Workspace> workspace_;
  /// The preset's file that the command line named, if any.
  std::filesystem::path launch_preset_;
  /// Identifies the game's state when the workbench was last opened.
  std::string last_game_state_;
  /// Kept after it ends, because its scenes close a moment later.
  std::unique_ptr<Trial> trial_;
  /// Only while a trial is on the screen.
  std::unique_ptr<TrialPanel> panel_;
  /// The player's session, set aside during a trial. It excludes the run, which the game itself keeps.
  std::optional<scenes::Session> paused_;
};

}  // namespace delvewick::designer
