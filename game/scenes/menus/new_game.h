#pragma once

#include <string>

#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

/// A number that the player can read, share and type again.
std::string fresh_seed();

enum class StartPlace : std::uint8_t { in_town, in_dungeon };

void begin_game(AppContext& context, game::NewGame game, StartPlace start);

/// Asks for a seed, a difficulty, a mode, and a campaign or a layout.
void open_new_game(AppContext& context);

}  // namespace delvewick::scenes
