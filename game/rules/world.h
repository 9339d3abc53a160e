#pragma once

#include <functional>
#include <string>

#include "engine/dungeon/level.h"
#include "game/content/content.h"

namespace delvewick::game {

/// An empty `preset` means the one that belongs to the depth.
using LevelMaker =
    std::function<Result<Level>(const std::string& seed, int depth, const std::string& preset)>;

/// What all games share, and none changes. Threads may share one.
struct World {
  Content content;
  LevelMaker make_level;
};

}  // namespace delvewick::game
