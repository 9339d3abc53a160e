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
  /// Whether the action repeats while the key is held.
  bool repeats = false;
};

/// The one table behind both the key handling and the help screen.
std::span<const Shortcut> shortcuts();

/// The keys of the Edit tab, besides those of its brushes.
std::span<const Shortcut> editing_shortcuts();
/// Returns whether the key is one of those, or a brush's, and the Edit tab has taken it.
bool use_editing_key(Workspace& workspace, std::string_view key, bool is_repeat);

/// A shortcut's key as the keyboard's layout labels it, since those without Ctrl go by their place.
std::string key_label(std::string_view key);

}  // namespace delvewick::designer
