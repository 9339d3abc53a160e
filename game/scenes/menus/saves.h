#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "game/scenes/shell/stage.h"

namespace delvewick::scenes {

/// "Depth 3, level 4 party, turn 812, seed 42".
std::string summary_of(const Phrases& say, const game::Campaign& campaign);

/// A save as it was when it was read.
struct OpenedSave {
  OpenedSave(const game::World& world, std::filesystem::path path);

  std::filesystem::path file;
  std::optional<std::uint64_t> hash;
  Warnings warnings;
  Result<game::Campaign> campaign;
};

/// Plays the game in that file. If it is damaged, says why and offers its backup.
void load_game(Stage& stage, const std::filesystem::path& file);
/// The same without loading it again, unless another copy of the game has saved since.
void load_game(Stage& stage, const OpenedSave& save);

void open_load_page(Stage& stage);

/// Asks for a name, and saves the game under it.
void open_save_question(Stage& stage);

}  // namespace delvewick::scenes
