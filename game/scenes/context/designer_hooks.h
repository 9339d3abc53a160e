#pragma once

#include <functional>
#include <string>

#include "engine/platform/input.h"

namespace delvewick::platform {
class Canvas;
}

namespace delvewick::scenes {

/// Where the designer's workbench, which is a layer above this one, joins in. The defaults do nothing.
struct DesignerHooks {
  std::function<void()> open = [] {};
  std::function<void(const std::string& path)> open_file = [](const std::string&) {};
  /// Whether the workbench, or a trial that it began, is on the screen.
  std::function<bool()> is_in_use = [] { return false; };
  /// Gets input that the dungeon does not use. Returns whether it handled it.
  std::function<bool(const platform::Input&)> handle_input = [](const platform::Input&) { return false; };
  // A trial's panel, which lies over whichever scene is on top and is offered input before it.
  std::function<bool(const platform::Input&)> overlay_takes = [](const platform::Input&) { return false; };
  std::function<void(double seconds)> update_overlay = [](double) {};
  std::function<void(platform::Canvas&)> draw_overlay = [](platform::Canvas&) {};
  std::function<void()> trial_ended = [] {};
  /// If there is unsaved work, asks the designer about it and returns false.
  std::function<bool()> may_quit = [] { return true; };
};

}  // namespace delvewick::scenes
