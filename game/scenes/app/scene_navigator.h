#pragma once

#include <functional>

#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

/// The one place that knows every scene: which shows each phase of the game, and which an action opens.
class SceneNavigator : public Navigator {
 public:
  /// `follow_campaign` is called before a phase is shown, since it may be that of another game.
  SceneNavigator(AppContext& context, std::function<void()> follow_campaign)
      : context_{context}, follow_campaign_{std::move(follow_campaign)} {}

  void show_phase(SceneEntry entry) override;
  void show_fight(CommandReport opening) override;
  bool open_screen_for(Action action) override;

 private:
  AppContext& context_;
  std::function<void()> follow_campaign_;
};

}  // namespace delvewick::scenes
