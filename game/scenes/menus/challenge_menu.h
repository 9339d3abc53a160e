#pragma once

#include <memory>

#include "game/campaign/campaign.h"
#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

/// Lets the player turn the new game's challenges on and off.
void open_challenges(AppContext& context, std::shared_ptr<game::NewGame> game);

}  // namespace delvewick::scenes
