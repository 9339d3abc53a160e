#pragma once

#include <gmock/gmock.h>

#include "engine/core/files.h"
#include "game/campaign/load_world.h"
#include "game/designer/editing/brushes.h"
#include "game/designer/model/workbench.h"
#include "tests/support/drawn_level.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick::designer {

/// The shipped world, without mods.
inline const game::World& players_world() {
  Warnings warnings;
  static const game::World world = or_throw(game::load_world(resource_root(), {}, warnings));
  return world;
}

inline Level players_level(int seed, int depth) {
  return or_throw(players_world().make_level(std::to_string(seed), depth, ""));
}

/// A Watabou corridor with an entrance and a portcullis, and neither a switch nor down stairs.
inline constexpr std::string_view unfinished_map = R"({"rects": [{"x": 0, "y": 0, "w": 9, "h": 1}], "doors": [
    {"x": 0, "y": 0, "dir": {"x": 1, "y": 0}, "type": 3}, {"x": 5, "y": 0, "dir": {"x": 1, "y": 0}, "type": 4}]})";

inline void stroke(Workbench& workbench, const Brush& brush, const std::vector<Spot>& path) {
  workbench.edit(or_throw(painted(workbench.level(), brush, path)), "stroke");
}

inline void add_a_chest(Workbench& workbench) {
  stroke(workbench, FeatureKind{Chest{.gold = 1234}}, {{arrival(workbench.level())}});
}

inline void widen_the_preset(Workbench& workbench, int width) {
  LevelParams params = workbench.params();
  params.tuned = workbench.untuned();
  params.tuned->width = width;
  workbench.generate(params);
}

inline std::string preset_text(std::string_view fields) {
  return fmt::format(R"({{"format": "delvewick-preset", "version": 1, {}}})", fields);
}

/// A workbench over the shipped files, with a user's folder of its own.
class WorkbenchTest : public testing::Test {
 protected:
  ScratchFolder home;
  Workbench workbench{{resource_root(), home.path() / "mods", home.path() / "levels"}, {}};
};

}  // namespace delvewick::designer
