#pragma once

#include <functional>
#include <string>

#include "game/scenes/shell/stage.h"

namespace delvewick::scenes {

/// Point-buy: a name, a race, a face, attributes and a class.
void open_hero_creation(Stage& stage, std::function<void()> after_signing_up);

/// "STR 15, INT 11".
std::string needs_of(const Phrases& say, const game::HeroClass& calling);

}  // namespace delvewick::scenes
