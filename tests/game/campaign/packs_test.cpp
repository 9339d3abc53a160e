#include <gmock/gmock.h>

#include <set>

#include "engine/level_file/level_file.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/load_world.h"
#include "game/campaign/save_file.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick::game {
namespace {

class Packs : public testing::Test {
 public:
  World with_mod(const std::string& sections) {
    folder.write("mods/mine.json", R"({"format": "delvewick-content", "version": 1, )" + sections + "}");
    return or_throw(load_world(source_root(), folder.path() / "mods", warnings));
  }
  std::filesystem::path copy_of_salt_mine(const std::string& place) const {
    std::filesystem::create_directories(folder.path() / place);
    std::filesystem::copy(source_root() / "tests/packs/salt_mine", folder.path() / place,
                          std::filesystem::copy_options::recursive);
    return folder.path() / place;
  }
  std::string error_with_depths(const std::string& depths) {
    const auto file = folder.write(
        "own/campaign.json",
        R"({"format": "delvewick-campaign", "version": 2, "name": "Own", "depths": [)" + depths + "]}");
    return error_of(load_campaign_file(world, file, warnings));
  }
  static Level level_of(const World& made_in, int depth, const std::string& seed = "1") {
    return or_throw(made_in.make_level(seed, depth, ""));
  }
  static std::string boss_of(const Level& level) {
    const auto boss = std::ranges::find_if(level.monsters, &MonsterGroup::boss);
    return boss == level.monsters.end() ? "none" : boss->type;
  }

  ScratchFolder folder;
  Warnings warnings;
  World world = or_throw(load_world(source_root(), {}, warnings));
};

TEST_F(Packs, TheStandardGameOpenedAsACampaignMakesTheSameLevels) {
  const World opened =
      planned_world(world, or_throw(load_campaign_file(world, source_root() / "assets", warnings)));
  for (int depth = 1; depth <= 11; ++depth)
    EXPECT_TRUE(level_of(opened, depth) == level_of(world, depth)) << depth;
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Packs, ACampaignBringsItsThemePresetsAndGoal) {
  const World mine =
      planned_world(world, or_throw(load_campaign_file(world, copy_of_salt_mine("mine"), warnings)));
  EXPECT_THAT(warnings, testing::IsEmpty());
  const Level top = level_of(mine, 1);
  EXPECT_EQ(top.theme, "salt_mine");
  EXPECT_EQ(top.maze.width(), 26);
  EXPECT_TRUE(level_of(mine, 2).features.locate<Waystone>());
  const Level bottom = level_of(mine, 3);
  EXPECT_EQ(bottom.maze.width(), 30);
  EXPECT_TRUE(bottom.features.locate<GoalItem>());
  EXPECT_EQ(mine.content.looks.of(GoalItem{}).usual.picture, "salt_heart");
  // The standard campaign has a boss there.
  EXPECT_EQ(boss_of(level_of(mine, 4)), "none");
  EXPECT_FALSE(world.content.themes.contains({"salt_mine"}));
}

TEST_F(Packs, TheSeedPicksOneOfADepthsBosses) {
  const World mine =
      planned_world(world, or_throw(load_campaign_file(world, copy_of_salt_mine("mine"), warnings)));
  std::set<std::string> met;
  for (int seed = 1; seed <= 20; ++seed) met.insert(boss_of(level_of(mine, 3, std::to_string(seed))));
  EXPECT_THAT(met, testing::ElementsAre("hobgoblin", "kobold"));
}

TEST_F(Packs, ASaveCarriesThePackAndNotItsPath) {
  const auto home = copy_of_salt_mine("private_place");
  const Campaign begun = or_throw(
      Campaign::begin(world, {.seed = "1", .plan = or_throw(load_campaign_file(world, home, warnings))}));
  EXPECT_EQ(begun.state().party.gold, 400);
  const std::string text = save_text(begun);
  EXPECT_THAT(text, testing::Not(testing::HasSubstr("private_place")));
  std::filesystem::remove_all(home);
  const Campaign resumed = or_throw(parse_save(world, text, "save", warnings));
  EXPECT_TRUE(save_text(resumed) == text);
  for (int depth = 1; depth <= 4; ++depth)
    EXPECT_TRUE(level_of(resumed.world(), depth) == level_of(begun.world(), depth)) << depth;
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(Packs, AFaultInAPackNamesItsRealFile) {
  const auto home = copy_of_salt_mine("mine");
  folder.write("mine/presets/deep_seam.json", R"({"format": "delvewick-preset", "version": 1, "width": 3})");
  EXPECT_THAT(error_of(load_campaign_file(world, home, warnings)),
              testing::StartsWith(utf8_of(home / "presets" / "deep_seam.json") + ": width"));
}

TEST_F(Packs, AnOutlineThatCannotBeFollowedIsRefused) {
  using testing::HasSubstr;
  EXPECT_THAT(error_with_depths("{}"), HasSubstr("depths[0]: expected a 'theme'"));
  EXPECT_THAT(error_with_depths(R"({"theme": "cavs"})"), HasSubstr(R"(the nearest is "caves")"));
  EXPECT_THAT(error_with_depths(R"({"theme": "caves", "bosses": ["bat"]})"), HasSubstr(R"("boss": true)"));
  EXPECT_THAT(error_with_depths(R"({"theme": "caves", "level": "a.json", "waystone": true})"),
              HasSubstr("put it in its level"));
}

TEST_F(Packs, AVersionOneCampaignsFolderIsNoPack) {
  folder.write("old/data/notes.json", "[]");
  const auto file = folder.write(
      "old/campaign.json",
      R"({"format": "delvewick-campaign", "version": 1, "name": "Old", "depths": [{"preset": "caves"}]})");
  const World old = planned_world(world, or_throw(load_campaign_file(world, file, warnings)));
  EXPECT_EQ(old.content.outline.goal->item.name, "amulet_of_yendor");
}

TEST_F(Packs, AModBringsPresetsFurnishingsAndSoundsAndPlacesItsTheme) {
  std::filesystem::remove(copy_of_salt_mine("mods/salt") / "campaign.json");
  const World modded =
      with_mod(R"("themes": [{"id": "pit", "name": "Pit", "description": "Deep.", "first_depth": 7,
      "hazard": {"name": "Dust", "description": "Chokes.", "aim": "foe", "effects": [{"effect": "damage", "dice": 1}]}}])");
  EXPECT_THAT(modded.content.mods, testing::ElementsAre("mine.json", "salt"));
  EXPECT_TRUE(generator::has_preset(*modded.library, "deep_seam"));
  EXPECT_EQ(modded.library->furnishings.size(), world.library->furnishings.size() + 1);
  EXPECT_TRUE(modded.content.files.find("sound/effects/salt_heart.ogg").exists());
  EXPECT_EQ(level_of(modded, 6).theme, "catacombs");
  const Level borrowed = level_of(modded, 7);
  EXPECT_EQ(borrowed.theme, "pit");
  EXPECT_EQ(borrowed.preset, "catacombs");
}

TEST_F(Packs, AModMovesTheStandardGoalWaystonesAndBosses) {
  const auto boss_on = [](const std::string& id, int depth) {
    return fmt::format(R"({{"id": "{}", "name": "Boss", "description": "Big.", "family": "beast", "level": 3,
        "hit_points": 9, "armour_class": 9, "experience": 5, "attacks": [{{"verb": "nips", "damage": 1}}],
        "boss_depth": {}}})",
                       id, depth);
  };
  const World modded =
      with_mod(fmt::format(R"("rules": {{"amulet_depth": 6, "waystone_depths": [2]}}, "monsters": [{}, {}])",
                           boss_on("barrow_king", 3), boss_on("latecomer", 4)));
  EXPECT_TRUE(level_of(modded, 6).features.locate<GoalItem>());
  EXPECT_TRUE(level_of(modded, 2).features.locate<Waystone>());
  EXPECT_FALSE(level_of(modded, 5).features.locate<Waystone>());
  EXPECT_EQ(boss_of(level_of(modded, 3)), "barrow_king");
  EXPECT_EQ(boss_of(level_of(modded, 9)), "hollow_abbess");
  EXPECT_THAT(boss_of(level_of(modded, 4)), testing::AnyOf("crystal_matriarch", "deep_angler"));
}

TEST_F(Packs, ALevelMayCallItsGoalEitherName) {
  for (const char* kind : {"goal", "amulet"}) {
    const auto text =
        fmt::format(R"({{"format": "delvewick-level", "version": 1, "depth": 1, "theme": "caves",
        "width": 2, "height": 1, "cells": [".."], "features": [{{"x": 1, "y": 0, "kind": "{}"}}]}})",
                    kind);
    EXPECT_TRUE(or_throw(parse_level(text, "level", warnings)).features.locate<GoalItem>()) << kind;
  }
}

}  // namespace
}  // namespace delvewick::game
