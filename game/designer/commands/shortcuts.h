#pragma once

#include <span>
#include <string_view>

#include "game/designer/commands/workspace.h"

namespace delvewick::designer {

struct Shortcut {
  /// As a KeyStroke names it.
  std::string_view key;
  std::string_view meaning;
  void (*callback)(Workspace&);
  /// It goes on while the key is held.
  bool repeats = false;
};

/// The keys, and the help that lists them, both go by this.
std::span<const Shortcut> shortcuts();

/// A shortcut's key as the keyboard's layout labels it, since those without Ctrl go by their place.
std::string key_label(std::string_view key);

}  // namespace delvewick::designer
