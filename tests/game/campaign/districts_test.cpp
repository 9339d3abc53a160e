#include <gmock/gmock.h>

#include <set>

#include "engine/generator/generator.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/checks/level_check.h"
#include "game/campaign/checks/media_check.h"
#include "game/campaign/load_world.h"
#include "game/campaign/save_file.h"
#include "game/content/ambience.h"
#include "tests/support/drawn_level.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick::game {
namespace {

class Districts : public testing::Test {
 public:
  void write_district(const std::string& path, std::string_view fields) const {
    folder.write(path, fmt::format(R"({{"format": "delvewick-district", "version": 1, {}}})", fields));
  }
  Result<World> modded() { return load_world(source_root(), folder.path() / "mods", warnings); }
  Result<std::shared_ptr<const DungeonPlan>> plan_with(const std::string& depths) {
    const auto file = folder.write(
        "own/campaign.json",
        R"({"format": "delvewick-campaign", "version": 2, "name": "Own", "depths": [)" + depths + "]}");
    return load_campaign_file(world, file, warnings);
  }
  static std::vector<std::string> drawn(const generator::Tables& tables, const std::string& seed,
                                        int depths) {
    std::vector<std::string> ids;
    for (int depth = 1; depth <= depths; ++depth) ids.push_back(district_at(tables, seed, depth).id);
    return ids;
  }
  static std::size_t different(std::span<const std::string> ids) {
    return std::set<std::string>{ids.begin(), ids.end()}.size();
  }
  static std::string heard_in(const Content& content, std::string_view id) {
    const District* district = content.looks.find_district(id);
    return ambience_of(content, district->theme, *district);
  }

  ScratchFolder folder;
  Warnings warnings;
  World world = or_throw(load_world(source_root(), {}, warnings));
  generator::Tables tables = generator_tables(world.content);
};

TEST_F(Districts, TheTenDepthsOfARunAreTenDistrictsOfTheirThemesInTheSeedsOrder) {
  std::set<std::vector<std::string>> orders;
  std::set<std::string> met;
  for (int seed = 1; seed <= 100; ++seed) {
    const std::vector<std::string> ids = drawn(tables, std::to_string(seed), 10);
    ASSERT_EQ(different(ids), 10);
    orders.insert(ids);
    met.insert(ids.begin(), ids.end());
    for (int depth = 1; depth <= 10; ++depth) {
      // As in a save from before there were districts.
      const Level old{.seed = std::to_string(seed), .depth = depth, .theme = theme_at(tables, depth)};
      const District& district = district_of(world.content.looks, old);
      ASSERT_EQ(district.id, ids[depth - 1]);
      ASSERT_EQ(district.theme, old.theme);
    }
  }
  EXPECT_GT(orders.size(), 95);
  EXPECT_EQ(met.size(), 12);
  EXPECT_EQ(or_throw(world.make_level("7", 6, "")).district, district_at(tables, "7", 6).id);
}

TEST_F(Districts, RepeatOnlyWhenTheirThemeHasNoOtherLeft) {
  tables.themes = {{"caves", 1}, {"forge", 3}, {"caves", 6}};
  tables.named_districts = {{"ice", 7}};
  for (int seed = 1; seed <= 20; ++seed) {
    const std::vector<std::string> ids = drawn(tables, std::to_string(seed), 8);
    EXPECT_EQ(different(std::array{ids[0], ids[1], ids[5], ids[6], ids[7]}), 5);
    EXPECT_EQ(ids[6], "ice");
    EXPECT_NE(ids[2], ids[3]);
    EXPECT_EQ(ids[2], ids[4]);
  }
}

TEST_F(Districts, ALevelKeepsItsOwnOnlyIfItIsKnownAndOfItsTheme) {
  const auto shown = [&](const std::string& theme, const std::string& district) {
    return district_of(world.content.looks, {.theme = theme, .district = district}).id;
  };
  EXPECT_EQ(shown("caves", "mine"), "mine");
  EXPECT_EQ(shown("caves", "ice"), "ice");
  EXPECT_EQ(shown("caves", "nave"), shown("caves", ""));
  EXPECT_EQ(shown("caves", "gone"), shown("caves", ""));
  EXPECT_EQ(shown("cellar", "nave"), "");
}

TEST_F(Districts, APresetOrACampaignsDepthMayNameOne) {
  generator::Preset preset = or_throw(generator::find_preset(*world.library, "caves", warnings));
  for (const char* id : {"mine", "roots"}) {
    preset.district = id;
    EXPECT_EQ(or_throw(generate(*world.library, tables, "1", 2, preset)).district, id);
  }
  preset.district = "mien";
  EXPECT_THAT(error_of(generate(*world.library, tables, "1", 2, preset)),
              testing::HasSubstr("districts/mien.json"));
  EXPECT_THAT(error_of(plan_with(R"({"theme": "forge", "district": "nave"})")),
              testing::HasSubstr(R"(the theme "forge" has no district "nave"; it has engines, foundry)"));
}

TEST_F(Districts, ASaveCarriesACampaignsOwnDistrictAndItsChoice) {
  write_district("own/districts/well.json", R"("theme": "caves", "name": "The Well")");
  const auto plan = or_throw(plan_with(R"({"theme": "caves"}, {"district": "well"})"));
  const std::string text = save_text(or_throw(Campaign::quick_start(world, {.seed = "1", .plan = plan})));
  std::filesystem::remove_all(folder.path() / "own");
  const Campaign resumed = or_throw(parse_save(world, text, "save", warnings));
  EXPECT_THAT(resumed.state().here().level.district, testing::Not(testing::AnyOf("", "well")));
  EXPECT_EQ(district_of(resumed.content().looks, or_throw(resumed.world().make_level("1", 2, ""))).name,
            "The Well");
}

TEST_F(Districts, AModsOwnJoinsTheDrawAndItsMistakesAreNamed) {
  const std::string file = "mods/wells/districts/well.json";
  write_district(file, R"("theme": "forge", "name": "The Well", "ambience": "drips",
                          "props": [{"id": "bucket", "scale": 2}])");
  const Content content = or_throw(modded()).content;
  EXPECT_THAT(warnings, testing::IsEmpty());
  const std::vector<std::string> ids = drawn(generator_tables(content), "1", 12);
  EXPECT_THAT(std::span{ids}.subspan(9), testing::Contains("well"));
  EXPECT_EQ(content.looks.of(Prop{.type = "bucket"}).usual.scale, 2);
  EXPECT_THAT(missing_sounds(content),
              testing::ElementsAre(testing::HasSubstr("the district 'well' is silent")));

  for (const auto& [fields, cause] :
       {std::pair{R"("theme": "cellar", "name": "A")", R"(there is no theme "cellar")"},
        {R"("theme": "caves", "name": " ")", "expected a name"},
        {R"("theme": "caves", "name": "A", "ambience": "../a")", "not a path"}}) {
    write_district(file, fields);
    EXPECT_THAT(error_of(modded()),
                testing::AllOf(testing::HasSubstr("well.json"), testing::HasSubstr(cause)));
  }
}

TEST_F(Districts, EachHasALoopOfItsOwnUnlessAModChangesItsThemes) {
  std::vector<std::string> loops;
  for (const District& district : world.content.looks.districts()) {
    loops.push_back(heard_in(world.content, district.id));
    EXPECT_TRUE(world.content.files.find("sound/ambience/" + loops.back() + ".ogg").exists()) << district.id;
  }
  EXPECT_EQ(different(loops), 12);

  folder.write("mods/wind/sound/ambience/caves.ogg", "");
  folder.write("mods/wind/sound/ambience/mine.ogg", "");
  const Content content = or_throw(modded()).content;
  EXPECT_EQ(heard_in(content, "ice"), "caves");
  EXPECT_EQ(heard_in(content, "mine"), "mine");
  EXPECT_EQ(heard_in(content, "cistern"), "cistern");
}

TEST_F(Districts, ALeverOnAShoreFailsTheCheck) {
  Level level = DrawnLevel{"", "|< . > w|", ""}.level;
  level.triggers.add({{2, 0}, Direction::east, {}, {}, "lever"});
  EXPECT_THAT(
      check_playable(world.content, level, {}).faults,
      testing::ElementsAre(testing::Field(
          &Fault::words, "the lever at 2,0 has no wall: its east side faces a cell dressed as water")));
}

}  // namespace
}  // namespace delvewick::game
