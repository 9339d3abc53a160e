#pragma once

#include <filesystem>
#include <vector>

#include "engine/core/pack.h"
#include "game/designer/adventure/adventure.h"
#include "game/designer/adventure/file_stamps.h"

namespace delvewick::game {
struct Outline;
}

namespace delvewick::designer {

struct OpenedAdventure {
  /// In the version of its file: see `upgraded`.
  Adventure adventure;
  /// Where it can be saved back. Empty for a packed one, and for a campaign file with a name of its own.
  std::filesystem::path folder;
  FileStamps stamps;
};

/// Reads a campaign's folder, its campaign file or a .delve file. It refuses only what it cannot hold, such
/// as a file that is not JSON, so an adventure that the game would refuse can be opened and mended.
Result<OpenedAdventure> read_adventure(const std::filesystem::path& path, Warnings& warnings);

/// A campaign of version 1 gets the themes, bosses and waystones that it borrowed from the `standard` one.
Adventure upgraded(Adventure adventure, const game::Outline& standard);

/// The files that the game would load from that pack without their being named.
std::vector<std::string> pack_file_names(const std::shared_ptr<const Pack>& pack);

}  // namespace delvewick::designer
