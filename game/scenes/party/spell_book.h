#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

void open_spell_book(PlayContext& context);

/// A choice that uses a power outside a fight, asking first on whom if it is aimed at one hero.
Choice aimed_choice(PlayContext& context, std::string label, game::Aim aim,
                    const std::function<game::Command(std::optional<int> target)>& command_for_target);

}  // namespace delvewick::scenes
