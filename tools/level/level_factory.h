#pragma once

#include <string>

#include "engine/dungeon/level.h"
#include "game/rules/model/world.h"
#include "tools/level/commands.h"

namespace delvewick::level_tool {

/// The game's content and a valid preset: all that is needed to generate the levels that players meet.
class LevelFactory {
 public:
  /// Throws a Failure if anything cannot be read, and CheckFailure if the preset can never be met.
  LevelFactory(const GeneratorFlags& generator_flags, const Console& console);

  const game::World& world() const { return world_; }

  /// The seed is as typed. Throws CheckFailure if the generator gives up. Threads may share a factory.
  Level make(const std::string& seed, int depth) const;

  /// The level's text map, with the content's symbols for monsters and items.
  std::string map_of(const Level& level) const;

 private:
  game::World world_;
  std::string preset_;
};

}  // namespace delvewick::level_tool
