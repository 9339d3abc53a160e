#pragma once

#include "game/scenes/context/screen_context.h"

namespace delvewick::scenes {

/// Adds what the screens of a game in progress need. They change the game only by commands, and reach the
/// menus only through the navigator.
class PlayContext : public ScreenContext {
 public:
  explicit PlayContext(const Services& services)
      : ScreenContext{services},
        navigator{services.navigator},
        played_{&services.scenes.model()},
        settings_{&services.settings},
        autosaver_{&services.autosaver} {}

  /// Runs a command, records it for bug reports and schedules an autosave. It shows nothing: screens call
  /// `play` or `try_command` (play/commands.h).
  game::Outcome run(const game::Command& command);

  HudState& hud() { return played_->hud; }
  /// Call as the page that showed them is turned.
  void clear_outcomes();
  /// Marks a hint as given. Returns false if it was given before, or hints are off.
  bool take_hint(TutorialHint hint);
  /// The player has been told what this trap's sign means. It is kept with the hints seen.
  void learn_sign(TrapType trap);
  bool knows_sign(TrapType trap) const;
  /// Does nothing in a designer's trial.
  void add_to_bestiary(const game::MonsterId& monster);

  Navigator& navigator;

 private:
  Session* played_;
  Settings* settings_;
  Autosaver* autosaver_;
};

}  // namespace delvewick::scenes
