#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "game/content/content.h"

namespace delvewick::game {

struct BadMod {
  /// Its file or subfolder in the mods folder.
  std::string name;
  Error error;
};

/// Whether a game could be played with this content, as far as the caller can tell.
using ContentCheck = std::function<Result<>(const Content&)>;

/// `with_mods`, leaving out each mod that fails to load or fails the `check`, and so also those that need it.
Content with_sound_mods(const Content& content, const std::filesystem::path& mods_folder,
                        const ContentCheck& check, std::vector<BadMod>& left_out, Warnings& warnings);

}  // namespace delvewick::game
