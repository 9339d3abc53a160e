#pragma once

#include "game/campaign/load_world.h"
#include "tests/support/test_files.h"

namespace delvewick::sim {

/// The real content and generator, loaded once. Levels are kept, since the tests play the same few seeds.
inline const game::World& shipped_world() {
  static const game::World world = [] {
    Warnings warnings;
    game::World loaded = or_throw(game::load_world(source_root(), {}, warnings));
    using Made = std::map<std::tuple<std::string, int, std::string>, Result<Level>>;
    loaded.make_level = [make = loaded.make_level, made = Made{}](const std::string& seed, int depth,
                                                                  const std::string& preset) mutable {
      const std::tuple key{seed, depth, preset};
      if (!made.contains(key)) made.emplace(key, make(seed, depth, preset));
      return made.at(key);
    };
    return loaded;
  }();
  return world;
}

}  // namespace delvewick::sim
