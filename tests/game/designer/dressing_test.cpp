#include "game/designer/editing/reshaping.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {
namespace {

class Dressings : public WorkbenchTest {
 protected:
  void SetUp() override {
    Level level = DrawnLevel{"", "|< . . >|", "", "|. w w  |", ""}.level;
    level.district = "ice";
    level.props = {{{1, 1}, "crystal"}};
    level.lights = {{.cell = {1, 1}, .color = rgb(0x00ffff), .height = 12, .power = 200}};
    set_ceiling(level, {1, 1}, 30);
    workbench.edit(level, "start");
    start = level;
  }

  Level start;
};

TEST_F(Dressings, SurviveOtherEditsResizingAndSaving) {
  add_a_chest(workbench);
  workbench.edit(or_throw(resized(workbench.level(), 9, 9, false)), "size");
  workbench.edit(or_throw(resized(workbench.level(), 4, 2, false)), "size");
  const auto file = home.path() / "levels" / "lake.json";
  or_throw(workbench.save_level_as(file));
  Warnings warnings;
  Level saved = or_throw(parse_annotated_level(or_throw(read_file(file)), "lake.json", warnings)).level;
  saved.features.remove<Chest>({0, 0});
  EXPECT_TRUE(saved == start);
}

TEST_F(Dressings, ConditionalThingsAreSavedAndGoWithTheirGround) {
  start.set_pieces = {"lake"};
  const Expression drained = or_throw(Expression::parse("drained", "flag"));
  start.conditionals = {{drained, Prop{{1, 1}, "bones"}}, {drained, Feature{{1, 0}, Hazard{}}}};
  workbench.edit(start, "drain");
  const auto file = home.path() / "levels" / "lake.json";
  or_throw(workbench.save_level_as(file));
  Warnings warnings;
  EXPECT_TRUE(or_throw(parse_annotated_level(or_throw(read_file(file)), "lake.json", warnings)).level ==
              start);
  stroke(workbench, GroundBrush{false}, {{{1, 1}}});
  EXPECT_THAT(workbench.level().conditionals, testing::ElementsAre(start.conditionals.back()));
  workbench.undo();
  EXPECT_TRUE(workbench.level() == start);
}

TEST_F(Dressings, DiggingClearsOneAndRockTakesAllThatWasThere) {
  stroke(workbench, RoomBrush{}, {{{2, 1}}, {{3, 1}}});
  stroke(workbench, GroundBrush{false}, {{{1, 1}}, {{2, 1}}});
  EXPECT_EQ(workbench.level().dressing.width(), 0);
  EXPECT_EQ(workbench.level().ceilings.width(), 0);
  EXPECT_THAT(workbench.level().props, testing::IsEmpty());
  workbench.undo();
  workbench.undo();
  EXPECT_TRUE(workbench.level() == start);
}

TEST_F(Dressings, ArePaintedAndHoldSceneryButNothingElse) {
  stroke(workbench, DressingBrush{Dressing::lava}, {{{3, 1}}});
  stroke(workbench, CeilingBrush{45}, {{{3, 0}}, {{3, 1}}});
  stroke(workbench, Mover{}, {{{1, 1}}, {{3, 1}}});
  const Level& level = workbench.level();
  EXPECT_EQ(dressing_at(level, {3, 1}), Dressing::lava);
  EXPECT_EQ(level.ceilings.value_or({3, 1}, 0), 45);
  EXPECT_EQ(level.lights.at(0).cell, (Cell{3, 1}));
  EXPECT_EQ(level.lights.at(0).power, 200);
  EXPECT_FALSE(painted(level, FeatureKind{Chest{}}, std::array{Spot{{3, 1}}}));
}

TEST_F(Dressings, WhatHungOnAWallThatBecomesAShoreMovesToAnother) {
  stroke(workbench, FeatureKind{Inscription{.text = "Hm."}}, {{{3, 0}, Direction::south, true}});
  stroke(workbench, DressingBrush{}, {{{3, 1}}});
  EXPECT_EQ(workbench.level().features.find<Inscription>({3, 0})->side, Direction::east);
}

TEST_F(WorkbenchTest, DistrictsAreTheGamesAndReloadWhenTheirFilesChange) {
  workbench.generate({"9", 6});
  EXPECT_EQ(workbench.level().district, players_level(9, 6).district);
  home.write("mods/mine/districts/" + workbench.level().district + ".json",
             R"({"format": "delvewick-district", "version": 1, "theme": "catacombs", "name": "Mine"})");
  workbench.follow_files();
  EXPECT_EQ(district_of(workbench.assets().content.looks, workbench.level()).name, "Mine");
}

}  // namespace
}  // namespace delvewick::designer
