#pragma once

#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

/// The one place that knows every scene: which shows each phase of the game, and which an action opens.
class SceneNavigator : public Navigator {
 public:
  explicit SceneNavigator(AppContext& context) : context_{context} {}

  void show_phase(SceneEntry entry) override;
  void show_fight(CommandReport opening) override;
  bool open_screen_for(Action action) override;

 private:
  AppContext& context_;
};

}  // namespace delvewick::scenes
