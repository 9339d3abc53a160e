#pragma once

#include <optional>
#include <string>

#include <vector>
#include "engine/platform/window.h"
#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

/// What the command line asks for.
struct Launch {
  std::optional<std::string> seed;
  bool quick_start = false;
  std::optional<int> depth;
  std::string preset;
  std::optional<std::string> difficulty;
  std::vector<std::string> challenges;
  std::optional<std::string> level_file;
  std::optional<std::string> campaign_file;
  /// The game that these describe is not to be saved.
  bool as_trial = false;
};

/// Opens the first scene: the title, unless the flags describe a game.
Result<> launch(AppContext& context, const Launch& flags);

/// Every phrase, name and description in English, those of mods included, as a translation's file.
Result<std::string> text_to_translate(const std::filesystem::path& resources, const UserFolder& folder);

/// "1280x720".
Result<platform::PixelSize> parse_window_size(const std::string& text);

}  // namespace delvewick::scenes
