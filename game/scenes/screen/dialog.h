#pragma once

#include <functional>
#include <string>
#include <vector>

#include "game/scenes/context/screen_context.h"
#include "game/scenes/screen/screen.h"

namespace delvewick::scenes {

/// A small window over the scene below.
struct Dialog {
  std::string title;
  std::string text;
  std::string picture;
  std::vector<Choice> choices;
  /// Called on Back instead of closing.
  std::function<void()> on_back;
  /// Use more than one to fit a long list without scrolling.
  int columns = 1;
  /// Whether the keys 1 to 9 choose.
  bool numbered = false;
  /// The choice to start on, if it is usable; otherwise the first that is.
  int suggested = 0;
  /// Starts there even if it is disabled, for when the next choice would be a costly mistake.
  bool keeps_suggestion = false;
};

/// Stays open, described afresh for each frame, until a choice closes it or changes the scene.
void open_dialog(ScreenContext& context, std::function<Dialog()> describe);

/// Closes as a choice is made.
void ask(ScreenContext& context, Dialog dialog);

/// Asks before something that cannot be undone. Doing nothing is the first choice.
void confirm(ScreenContext& context, const std::string& question, const std::string& confirm_label,
             std::function<void()> action);

/// Asks which hero. `choice_for` gives each one's action, detail or refusal; the name and face are added.
void ask_which_hero(ScreenContext& context, std::string title,
                    const std::function<Choice(int hero)>& choice_for, int suggested = 0);

}  // namespace delvewick::scenes
