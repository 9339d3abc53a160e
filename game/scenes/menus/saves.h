#pragma once

#include <filesystem>
#include <string>

#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

/// "Depth 3, level 4 party, turn 812, seed 42".
std::string summary_of(const Phrases& phrases, const game::Campaign& campaign);

/// Plays the game in that file. If it is damaged, says why and offers its backup.
void load_game(AppContext& context, const std::filesystem::path& file);

void open_load_page(AppContext& context);

/// Asks for a name, and saves the game under it.
void open_save_question(AppContext& context);

}  // namespace delvewick::scenes
