#pragma once

#include <filesystem>

#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

/// Lists the shipped campaigns and the player's own.
void open_adventures(AppContext& context);

/// For a .delve file that was dropped on the window: asks whether to play it, and copies it to that list.
void offer_adventure(AppContext& context, const std::filesystem::path& file);

}  // namespace delvewick::scenes
