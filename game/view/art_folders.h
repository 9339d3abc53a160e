#pragma once

#include <filesystem>

namespace delvewick::view {

/// The game's own pictures, and the player's, which go before them.
struct ArtFolders {
  std::filesystem::path own;
  /// Empty for none.
  std::filesystem::path mods;

  /// Names the game's own file if neither exists.
  std::filesystem::path find(const std::filesystem::path& picture) const {
    std::error_code unreadable;
    return !mods.empty() && exists(mods / picture, unreadable) ? mods / picture : own / picture;
  }
};

}  // namespace delvewick::view
