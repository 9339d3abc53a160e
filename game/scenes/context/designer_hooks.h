#pragma once

#include <functional>
#include <string>

#include "engine/platform/input.h"

namespace delvewick::scenes {

/// Where the designer's workbench, which is a layer above this one, joins in. The defaults do nothing.
struct DesignerHooks {
  std::function<void()> open = [] {};
  std::function<void(const std::string& path)> open_file = [](const std::string&) {};
  /// Gets input that the dungeon does not use. Returns whether it handled it.
  std::function<bool(const platform::Input&)> handle_input = [](const platform::Input&) { return false; };
  std::function<void()> trial_ended = [] {};
  /// If there is unsaved work, asks the designer about it and returns false.
  std::function<bool()> may_quit = [] { return true; };
};

}  // namespace delvewick::scenes
