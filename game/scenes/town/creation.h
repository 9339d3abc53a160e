#pragma once

#include <functional>
#include <string>

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// Point-buy: a name, a race, a face, attributes and a class.
void open_hero_creation(PlayContext& context, std::function<void()> on_created);

/// "STR 15, INT 11".
std::string requirements_text(const Phrases& phrases, const game::HeroClass& hero_class);

}  // namespace delvewick::scenes
