#include <gmock/gmock.h>

#include "engine/level_file/level_file.h"
#include "engine/platform/image_file.h"
#include "tests/support/drawn_level.h"
#include "tests/support/test_files.h"
#include "tests/tools/level/captured.h"

namespace delvewick::level_tool {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

int times_in(const std::string& text, std::string_view part) {
  int times = 0;
  for (std::size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++times;
  return times;
}

class CheckOfMedia : public testing::Test {
 protected:
  void write_content(std::string_view fields) const {
    folder.write("mods/rime/rime.json",
                 fmt::format(R"({{"format": "delvewick-content", "version": 1, {}}})", fields));
  }

  void write_theme(std::string_view fields) const {
    write_content(fmt::format(R"("themes": [{{"id": "rime", "name": "Rime", "description": "Ice.", {}
        "hazard": {{"name": "Spikes", "description": "Sharp.", "aim": "foe",
                    "effects": [{{"effect": "damage", "dice": 1}}]}}}}])",
                              fields));
  }

  void write_furnishing(const std::string& name) const {
    std::string text = or_throw(read_file(source_root() / "levels/furnishings/caves.json"));
    text.replace(text.find("rubble"), 6, "rubbel");
    folder.write(name, text);
  }

  std::string level_file(std::string_view name, const std::string& look = "lever",
                         const std::string& theme = "caves") const {
    Level level = DrawnLevel{"", "|< . >|", ""}.level;
    level.theme = theme;
    level.triggers.add({{1, 0}, Direction::north, {{TriggerVerb::toggle, "sand"}}, {}, look});
    return utf8_of(folder.write(std::string{name}, level_json(level).pretty_text()));
  }

  Captured check(std::vector<std::string> files) const {
    std::filesystem::create_directories(mods);
    return capture(run_check, {.files = std::move(files), .mods_folder = utf8_of(mods)});
  }

  ScratchFolder folder;
  std::filesystem::path mods = folder.path() / "mods";
};

TEST_F(CheckOfMedia, FailsAModsFurnishingWhosePropHasNoPicture) {
  write_furnishing("mods/rime/furnishings/caves.json");
  const Captured run = check({level_file("a.json")});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, AllOf(HasSubstr(utf8_of(mods / "rime" / "furnishings" / "caves.json")),
                             HasSubstr("the prop 'rubbel'"), Not(HasSubstr(": ok"))));
}

TEST_F(CheckOfMedia, FailsACampaignsOwnFurnishingUnderItsName) {
  write_furnishing("mine/furnishings/caves.json");
  folder.write("mine/last.json", level_json(DrawnLevel{"", "|< . &|", ""}.level).pretty_text());
  const auto file = folder.write("mine/campaign.json", R"({"format": "delvewick-campaign", "version": 2,
      "name": "Mine", "depths": [{"theme": "caves", "level": "last.json"}]})");
  const Captured run = check({utf8_of(file)});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, AllOf(testing::StartsWith(utf8_of(file)), HasSubstr("the prop 'rubbel'")));
}

TEST_F(CheckOfMedia, FailsADistrictThatLacksAPicture) {
  folder.write("mods/rime/districts/well.json",
               R"({"format": "delvewick-district", "version": 1, "theme": "caves",
      "name": "The Well", "layout": {"focal_points": [{"type": "windlass"}]},
      "decor": {"scatter": [{"on": "focus", "props": ["pebles"]}]}})");
  const Captured run = check({level_file("a.json")});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out,
              AllOf(HasSubstr("the district 'well' cannot be shown"), HasSubstr("props/windlass.png"),
                    HasSubstr("the prop 'pebles', which has no row")));
}

TEST_F(CheckOfMedia, WarnsOfTheMissingSoundsOfLooksAndThemes) {
  write_content(
      R"("looks": [{"kind": "trigger", "id": "gong", "name": "Gong", "picture": "lever", "sound": "boom"}])");
  const Captured look = check({level_file("a.json")});
  EXPECT_EQ(look.status, 0);
  EXPECT_THAT(look.err, HasSubstr("the look 'gong' is silent: there is no sound/effects/boom.ogg"));

  write_theme(R"("art": "caves",)");
  EXPECT_THAT(check({level_file("a.json")}).err,
              HasSubstr("the theme 'rime' is silent: there is no sound/ambience/rime.ogg"));
  write_theme(R"("art": "caves", "ambience": "forge",)");
  EXPECT_EQ(check({level_file("a.json")}).err, "");
}

TEST_F(CheckOfMedia, NamesEachPictureOfALookOnceAndUnderTheMods) {
  write_content(R"("looks": [{"kind": "trigger", "id": "tam_tam", "name": "Tam-tam"}])");
  const Captured run = check({level_file("a.json", "tam_tam"), level_file("b.json")});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, testing::StartsWith(utf8_of(mods) + ": the look 'tam_tam' cannot be shown"));
  EXPECT_EQ(times_in(run.out, "tam_tam_off.png"), 1);
  EXPECT_EQ(times_in(run.out, "tam_tam_on.png"), 1);
}

TEST_F(CheckOfMedia, NamesEachPictureOfAThemeOnce) {
  write_theme("");
  const std::string level = level_file("a.json", "lever", "rime");
  EXPECT_EQ(times_in(check({level}).out, "no pictures in art/themes/rime"), 1);
  or_throw(platform::save_png(folder.write("mods/rime/art/themes/rime/wall_1.png", ""), Image{8, 8}));
  const std::string out = check({level}).out;
  EXPECT_EQ(times_in(out, "wall_1.png"), 0);
  for (const char* name : {"wall_2.png", "ceiling_relief.png", "hazard_rime.png"})
    EXPECT_EQ(times_in(out, name), 1) << name;
}

TEST_F(CheckOfMedia, GivesTheNearestLookToAMistypedOne) {
  const Captured run = check({level_file("a.json", "buton")});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, HasSubstr("the game has no look 'buton', at 1,0; the nearest is 'button'"));
}

TEST_F(CheckOfMedia, AMissingPictureIsNotLookedForInOneFolder) {
  const PackFile file = SearchPath::shipped(source_root()).find("art/props/rubbel.png");
  EXPECT_EQ(platform::load_image(file).error().message,
            "there is no picture art/props/rubbel.png in the game, a mod or the campaign");
}

}  // namespace
}  // namespace delvewick::level_tool
