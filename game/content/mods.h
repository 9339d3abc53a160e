#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "game/content/content.h"

namespace delvewick::game {

struct BadMod {
  /// Its file or subfolder in the mods folder.
  std::string name;
  Error error;
};

/// `with_mods`, leaving out each mod that fails, and so also those that need it.
Content with_sound_mods(const Content& content, const std::filesystem::path& mods_folder,
                        std::vector<BadMod>& left_out, Warnings& warnings);

}  // namespace delvewick::game
