#pragma once

#include <string>

#include "game/scenes/shell/flow.h"

namespace delvewick::scenes {

/// A number that the player can read, share and type again.
std::string fresh_seed();

enum class Start : std::uint8_t { in_town, in_dungeon };

void begin_game(Stage& stage, game::NewGame game, Start start);

/// Asks for a seed, a mode, and a campaign or a layout.
void open_new_game(Stage& stage);

}  // namespace delvewick::scenes
