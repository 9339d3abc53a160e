#pragma once

#include <functional>
#include <string>

#include "game/scenes/shell/scene_context.h"

namespace delvewick::scenes {

/// Point-buy: a name, a race, a face, attributes and a class.
void open_hero_creation(SceneContext& context, std::function<void()> after_signing_up);

/// "STR 15, INT 11".
std::string needs_of(const Phrases& say, const game::HeroClass& hero_class);

}  // namespace delvewick::scenes
