#pragma once

#include <filesystem>
#include <string>

#include "game/scenes/shell/stage.h"

namespace delvewick::scenes {

/// "Depth 3, level 4 party, turn 812, seed 42".
std::string summary_of(const Phrases& say, const game::Campaign& campaign);

/// Plays the game in that file. If it is damaged, says why and offers its backup.
void load_game(Stage& stage, const std::filesystem::path& file);

void open_load_page(Stage& stage);

/// Asks for a name, and saves the game under it.
void open_save_question(Stage& stage);

}  // namespace delvewick::scenes
