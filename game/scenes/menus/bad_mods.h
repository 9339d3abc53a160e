#pragma once

#include <functional>
#include <span>

#include "game/content/mods.h"
#include "game/scenes/context/app_context.h"

namespace delvewick::scenes {

/// Says what is wrong with each mod, and offers to `start` without them or to `give_up`.
void ask_about_bad_mods(AppContext& context, std::span<const game::BadMod> mods, std::function<void()> start,
                        const std::function<void()>& give_up);

}  // namespace delvewick::scenes
