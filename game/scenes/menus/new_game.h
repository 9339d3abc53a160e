#pragma once

#include <memory>
#include <string>

#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

/// A number that the player can read, share and type again.
std::string fresh_seed();

enum class StartPlace : std::uint8_t { in_town, in_dungeon };

void begin_game(AppContext& context, game::NewGame game, StartPlace start);

/// Asks for a seed, a difficulty and a mode; and unless one is given, for a campaign or a layout.
void open_new_game(AppContext& context, std::shared_ptr<const game::DungeonPlan> plan = nullptr);

}  // namespace delvewick::scenes
