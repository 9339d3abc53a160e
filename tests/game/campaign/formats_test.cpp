// tests/formats keeps a file of each version of each format, as it was written then. Never edit one.

#include <gmock/gmock.h>

#include "engine/generator/library.h"
#include "engine/level_file/level_file.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/hall_of_fame.h"
#include "game/campaign/load_world.h"
#include "game/campaign/replay.h"
#include "game/campaign/save_file.h"
#include "tests/support/test_files.h"

namespace delvewick::game {
namespace {

class OldFiles : public testing::Test {
 public:
  // A field that the reader ignored would have left a warning.
  void TearDown() override { EXPECT_THAT(warnings, testing::IsEmpty()); }

  static std::filesystem::path kept(std::string_view format, int version = 1) {
    return source_root() / "tests/formats" / fmt::format("{}_version_{}.json", format, version);
  }

  Warnings warnings;
  World world = or_throw(load_world(source_root(), {}, warnings));
};

TEST_F(OldFiles, ASaveThatCarriesAPackOpensWhole) {
  const Campaign old =
      or_throw(load_campaign(world, source_root() / "tests/formats/save_version_2_pack.json", warnings));
  EXPECT_EQ(old.content().outline.goal.value().item.name, "salt_heart");
  EXPECT_EQ(or_throw(old.world().make_level("1", 3, "")).preset, "deep_seam");
}

TEST_F(OldFiles, TheCurrentSaveVersionIsWrittenBackAsItWas) {
  for (const auto& file :
       {kept("save", save_version), source_root() / "tests/formats/save_version_3_fight.json"})
    EXPECT_TRUE(save_text(or_throw(load_campaign(world, file, warnings))) == or_throw(read_file(file)))
        << file;
}

TEST_F(OldFiles, EveryLevelVersionIsWrittenBackAsItWas) {
  for (int version = 1; version <= level_version; ++version) {
    const Level level = or_throw(load_level(kept("level", version), warnings));
    EXPECT_TRUE(level_json(level).pretty_text() == or_throw(read_file(kept("level", version)))) << version;
  }
}

TEST_F(OldFiles, ADressedLevelIsWrittenBackAsItWas) {
  const auto file = source_root() / "tests/formats/level_version_2_dressed.json";
  EXPECT_EQ(level_json(or_throw(load_level(file, warnings))).pretty_text(), or_throw(read_file(file)));
}

TEST_F(OldFiles, ADistrictOpensWhole) {
  const ScratchFolder mods;
  mods.write("wells/districts/well.json", or_throw(read_file(kept("district"))));
  EXPECT_NE(or_throw(with_mods(world.content, mods.path(), warnings)).looks.find_district("well"), nullptr);
}

TEST_F(OldFiles, AReplayAndAHallOfFameOpenWhole) {
  EXPECT_EQ(or_throw(load_replay(world, kept("replay"), warnings)).start.state().seed, "7");
  // Ignore this warning: it is correct if the rules have changed since the file was written.
  std::erase_if(warnings,
                [](const std::string& warning) { return warning.ends_with("whose rules may differ"); });
  const HallEntry entry = or_throw(load_hall_of_fame(kept("hall_of_fame"), warnings)).at(0);
  EXPECT_EQ(entry.score, 21450);
  EXPECT_THAT(entry.heroes, testing::ElementsAre(HallHero{"Pip", "Halfling", "Thief", 13, false}));
}

TEST_F(OldFiles, WhatDesignersTypeOpensWhole) {
  EXPECT_EQ(or_throw(generator::load_preset(kept("preset"), warnings)).width, 24);
  EXPECT_FALSE(or_throw(generator::load_vault(kept("vault"), warnings)).doorways.empty());
  EXPECT_NE(or_throw(generator::load_vault(kept("vault", 2), warnings)).legend, nullptr);
  EXPECT_TRUE(or_throw(generator::load_furnishing(kept("furnishing"), warnings)).hazard_glow);
  for (int version = 1; version <= campaign_version; ++version)
    EXPECT_EQ(or_throw(load_campaign_file(world, kept("campaign", version), warnings))->depths.size(), 3);
  const ScratchFolder mods;
  std::filesystem::copy(kept("content"), mods.path());
  EXPECT_EQ(or_throw(with_mods(world.content, mods.path(), warnings)).tuning.starting_gold, 500);
}

}  // namespace
}  // namespace delvewick::game
