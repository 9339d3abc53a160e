#include "game/campaign/campaign_file.h"

#include <gmock/gmock.h>

#include "engine/level_file/level_file.h"
#include "game/campaign/dungeon_check.h"
#include "game/campaign/hall_of_fame.h"
#include "game/campaign/load_world.h"
#include "game/campaign/save_file.h"
#include "tests/support/drawn_level.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick::game {
namespace {

class CampaignFile : public testing::Test {
 public:
  CampaignFile() {
    or_throw(save_level(home / "top.json", DrawnLevel{"-------", "|E . >|", "-------"}.level));
    or_throw(save_level(home / "end.json", DrawnLevel{"-------", "|< . &|", "-------"}.level));
    folder.write("home/wide.json", R"({"format": "delvewick-preset", "version": 1, "width": 31})");
  }

  Result<std::shared_ptr<const DungeonPlan>> with_depths(const std::string& depths) {
    folder.write(
        "home/campaign.json",
        R"({"format": "delvewick-campaign", "version": 1, "name": "Mine", "depths": [)" + depths + "]}");
    return load_campaign_file(world, home, warnings);
  }
  std::vector<std::string> faults_of(const std::string& depths) {
    return plan_faults(world, or_throw(with_depths(depths)), {"1"});
  }
  /// Resumes as if on another machine, which has only the save file.
  Campaign resumed_elsewhere(const Campaign& campaign) {
    std::filesystem::remove_all(home);
    return or_throw(load_campaign(world, folder.write("save.json", save_text(campaign)), warnings));
  }

  ScratchFolder folder;
  std::filesystem::path home = folder.path() / "home";
  Warnings warnings;
  World world = or_throw(load_world(source_root(), {}, warnings));
};

TEST_F(CampaignFile, ASaveGoesOnThroughEveryDepthWithoutTheFiles) {
  const auto plan = or_throw(with_depths(
      R"({"level": "top.json"}, {"preset": "wide.json"}, {"preset": "Rogue"}, {"level": "end.json"})"));
  Campaign unbroken = or_throw(Campaign::quick_start(world, {.seed = "7", .plan = plan}));
  Campaign resumed = resumed_elsewhere(unbroken);
  for (int depth = 2; depth <= 5; ++depth) {
    ASSERT_TRUE(unbroken.run(Warp{depth}) && resumed.run(Warp{depth}));
    resumed = resumed_elsewhere(resumed);
  }
  EXPECT_TRUE(resumed.state() == unbroken.state());
  const auto level = [&](int depth) { return resumed.state().levels.at(depth).level; };
  EXPECT_EQ(level(1).maze.width(), 3);
  EXPECT_EQ(level(2).maze.width(), 31);
  EXPECT_EQ(level(3).preset, "rogue");
  EXPECT_TRUE(level(4).features.locate<GoalItem>());
  EXPECT_EQ(level(5).preset, "catacombs");
  EXPECT_EQ(hall_entry_of(resumed).campaign, "Mine");
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(CampaignFile, APresetOnTheLastDepthGetsTheAmuletAndDepthTenDoesNot) {
  const World planned = planned_world(world, or_throw(with_depths(R"({"preset": "caves"})")));
  EXPECT_TRUE(or_throw(planned.make_level("7", 1, "")).features.locate<GoalItem>());
  EXPECT_FALSE(or_throw(planned.make_level("7", 10, "")).features.locate<GoalItem>());
}

TEST_F(CampaignFile, AGameWithAPresetFileOutlivesThatFileAndItsVaults) {
  std::filesystem::create_directory(home / "presets");
  std::filesystem::rename(home / "wide.json", home / "presets/wide.json");
  std::filesystem::copy(source_root() / "levels/vaults", home / "vaults");
  std::filesystem::rename(home / "vaults/shrine.json", home / "vaults/another_shrine.json");
  const NewGame options{.seed = "7", .preset = utf8_of(home / "presets/wide.json")};
  std::vector<Level> previewed;
  for (int depth = 1; depth <= 10; ++depth)
    previewed.push_back(or_throw(world.make_level("7", depth, options.preset)));

  const Campaign game = resumed_elsewhere(or_throw(Campaign::begin(world, options)));
  for (const Level& level : previewed)
    EXPECT_TRUE(or_throw(game.world().make_level("7", level.depth, options.preset)) == level) << level.depth;
  EXPECT_EQ(hall_entry_of(game).campaign, std::nullopt);
}

TEST_F(CampaignFile, WhatCannotBeWonIsNamedByDepthAndDoesNotStart) {
  using testing::ElementsAre;
  using testing::StartsWith;
  EXPECT_THAT(faults_of(R"({"level": "end.json"}, {"level": "top.json"})"),
              ElementsAre("depth 1: only the last depth may have the goal",
                          "depth 2: the last depth needs the goal"));
  folder.write("home/wide.json", R"({"format": "delvewick-preset", "version": 1, "width": 8, "height": 8})");
  EXPECT_THAT(faults_of(R"({"preset": "wide.json"})"),
              ElementsAre(StartsWith("depth 1: with the seed 1, preset 'wide'")));

  Level locked = DrawnLevel{"-------", "|<Lk &|", "-------"}.level;
  locked.monsters = {{.cell = {2, 0}, .type = "gazebo"}};
  or_throw(save_level(home / "end.json", locked));
  EXPECT_THAT(faults_of(R"({"level": "end.json"})"),
              testing::IsSupersetOf({testing::HasSubstr("'gazebo'"), testing::HasSubstr("behind its own")}));
  const NewGame game{.seed = "1", .plan = or_throw(with_depths(R"({"level": "top.json"})"))};
  EXPECT_EQ(error_of(Campaign::begin(world, game)), "Mine: depth 1: the last depth needs the goal");
}

TEST_F(CampaignFile, MistakesAreRefusedWithTheirPlace) {
  folder.write("top.json", or_throw(read_file(home / "top.json")));
  std::string too_many;
  for (int depth = 0; depth <= most_campaign_depths; ++depth) too_many += "{},";
  for (const auto& [depths, words] : std::vector<std::pair<std::string, std::string>>{
           {"", "depths: expected at least one"},
           {too_many, "limit of 100 depths"},
           {"{}", "depths[0]: expected either"},
           {R"({"level": "lost.json"})", "depths[0].level: there is no file 'lost.json'"},
           {R"({"level": "../top.json"})", "depths[0].level: expected a path that stays in this folder"},
           {R"({"preset": "../top.json"})", "depths[0].preset: expected a path that stays in this folder"},
           {R"({"level": "campaign.json"})", "expected delvewick-level"},
           {R"({"preset": "cave"})", "caves"}}) {
    EXPECT_THAT(error_of(with_depths(depths)), testing::HasSubstr(words));
  }
}

TEST_F(CampaignFile, ASaveCannotNameAFile) {
  const auto plan = or_throw(with_depths(R"({"level": "end.json"})"));
  std::string text = save_text(or_throw(Campaign::begin(world, {.seed = "1", .plan = plan})));
  text.replace(text.rfind(R"("level": {)"), 8, R"("level": "end.json", "was":)");
  EXPECT_THAT(error_of(load_campaign(world, folder.write("home/save.json", text), warnings)),
              testing::HasSubstr("names no other file"));
}

}  // namespace
}  // namespace delvewick::game
