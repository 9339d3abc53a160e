#pragma once

#include <functional>
#include <memory>
#include <string>

#include "engine/dungeon/level.h"
#include "game/content/content.h"

namespace delvewick::generator {
struct Library;
}

namespace delvewick::game {

class PlayObserver;

/// An empty `preset` means the one that belongs to the depth.
using LevelMaker =
    std::function<Result<Level>(const std::string& seed, int depth, const std::string& preset)>;

/// What all games share, and none changes. Threads may share one.
struct World {
  Content content;
  LevelMaker make_level;
  /// The presets, vaults and furnishings behind `make_level`. The rules never look into it.
  std::shared_ptr<const generator::Library> library;
  /// Null but in a designer's trial.
  PlayObserver* observer = nullptr;
};

}  // namespace delvewick::game
