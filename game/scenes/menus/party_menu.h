#pragma once

#include <functional>

#include "game/campaign/campaign.h"
#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

/// Whether its campaign leaves the party to the player, and has no guild at which to gather one.
bool needs_party_chosen(const game::NewGame& game);

/// Lets the player pick among the ready-made heroes, and then calls `begin` with them in the game.
void open_party_menu(AppContext& context, game::NewGame game, std::function<void(game::NewGame)> begin);

}  // namespace delvewick::scenes
