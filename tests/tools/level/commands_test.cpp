#include <gmock/gmock.h>

#include <set>
#include "engine/level_file/level_file.h"
#include "engine/platform/image_file.h"
#include "game/campaign/load_world.h"
#include "tests/support/drawn_level.h"
#include "tests/support/test_files.h"
#include "tests/tools/level/captured.h"

namespace delvewick::level_tool {
namespace {

using testing::HasSubstr;

std::string saved(const ScratchFolder& folder, std::string_view name, const Level& level) {
  return utf8_of(folder.write(name, level_json(level).pretty_text()));
}

TEST(Generate, PrintsTheLevelThatTheGameMakes) {
  Warnings warnings;
  const game::World world = or_throw(game::load_world(resource_root(), {}, warnings));
  const Level level = or_throw(world.make_level("ünï", 7, ""));
  EXPECT_EQ(capture(run_generate, {"ünï", 7}).out, level_json(level).pretty_text());
  EXPECT_EQ(capture(run_catalog, {.seeds = "ünï", .depths = "7", .format = "jsonl"}).out,
            level_json(level).compact_text() + '\n');
}

TEST(Generate, ReadsASeedAsTheGameDoes) {
  EXPECT_EQ(capture(run_generate, {" cafe\xCC\x81 "}).out, capture(run_generate, {"caf\xC3\xA9"}).out);
  EXPECT_EQ(capture(run_generate, {" "}).status, 2);
}

TEST(Generate, DrawsMaps) {
  EXPECT_THAT(capture(run_generate, {.seed = "1", .depth = 10, .format = "ascii"}).out, HasSubstr("&"));
  const ScratchFolder folder;
  const auto file = folder.path() / "map.png";
  EXPECT_EQ(capture(run_generate, {.seed = "1", .depth = 5, .output = utf8_of(file)}).status, 0);
  EXPECT_GT(or_throw(platform::load_image(file)).width, 24 * 20);
}

TEST(Generate, NamesTheFileAndSettingOfAnImpossiblePreset) {
  const ScratchFolder folder;
  const auto file = folder.write("cramped.json", R"({"format": "delvewick-preset", "version": 1,
      "width": 12, "height": 12, "rooms": 9, "large_rooms": 9})");
  const Captured run = capture(run_generate, {"1", 1, {utf8_of(file)}});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.err, HasSubstr("cramped.json: 'large_rooms'"));
  EXPECT_EQ(capture(run_generate, {"1", 1, {"missing.json"}}).status, 2);
}

TEST(Check, ReportsEveryFileAndExitsWithTheWorst) {
  const ScratchFolder folder;
  const std::string sound = saved(folder, "sound.json", DrawnLevel{"", "|< . >|", ""}.level);
  const std::string broken = saved(folder, "broken.json", DrawnLevel{"", "|< .Lk >|", ""}.level);
  EXPECT_EQ(capture(run_check, {{sound}}).status, 0);

  const Captured run = capture(run_check, {{broken, sound}});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, HasSubstr("broken.json: key 'iron' at 2,0 lies behind its own door at 1,0\n"));
  EXPECT_THAT(run.out, HasSubstr("sound.json: ok"));

  const Captured unreadable = capture(run_check, {{utf8_of(folder.write("torn.json", "{")), broken}});
  EXPECT_EQ(unreadable.status, 2);
  EXPECT_THAT(unreadable.err, HasSubstr("torn.json"));
  EXPECT_THAT(unreadable.out, HasSubstr("broken.json"));
}

TEST(Check, PassesTheDryWell) {
  const Captured checked = capture(run_check, {{utf8_of(source_root() / "levels/campaigns/dry_well")}});
  EXPECT_EQ(checked.status, 0) << checked.out;
  EXPECT_EQ(checked.err, "");
}

TEST(Check, ProvesEveryDepthOfACampaign) {
  const Captured sample =
      capture(run_check, {{utf8_of(source_root() / "levels/campaigns/sunken_bell/campaign.json")}});
  EXPECT_EQ(sample.status, 0);
  EXPECT_THAT(sample.out, HasSubstr("ok: the proof holds down to the goal on depth 4"));
  EXPECT_EQ(sample.err, "");

  const ScratchFolder folder;
  saved(folder, "broken.json", DrawnLevel{"", "|< .Lk &|", ""}.level);
  folder.write("campaign.json", R"({"format": "delvewick-campaign", "version": 1, "name": "Mine",
      "depths": [{"preset": "caves"}, {"level": "broken.json"}]})");
  const Captured run = capture(run_check, {{utf8_of(folder.path())}});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, HasSubstr(": depth 2: key 'iron' at 2,0 lies behind its own door"));
}

TEST(Check, PassesTheShippedLevelsAndPresets) {
  for (const auto& example : files_in(resource_root() / "levels", ".json")) {
    const Captured run = capture(run_check, {{utf8_of(example)}});
    EXPECT_EQ(run.status, 0) << run.out;
    EXPECT_EQ(run.err, "");
  }
  EXPECT_EQ(capture(run_check, {{utf8_of(resource_root() / "levels/presets/rogue.json")}}).status, 0);
}

TEST(Check, FailsWhatTheGameLacks) {
  const ScratchFolder folder;
  Level level = DrawnLevel{"", "|< . >|", ""}.level;
  level.monsters.push_back({{1, 0}, "gazebo"});
  level.props = {{{1, 0}, "decor_2", Direction::north}, {{2, 0}, "sundial"}};
  level.theme = "garden";
  const Captured run = capture(run_check, {{saved(folder, "a.json", level)}});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out,
              testing::AllOf(HasSubstr("no monster 'gazebo', at 1,0"), HasSubstr("no theme 'garden'"),
                             HasSubstr("art/props/sundial.png"), testing::Not(HasSubstr("decor_2"))));
}

TEST(Check, FailsAModUntilAllItsPicturesCanBeRead) {
  const ScratchFolder folder;
  folder.write("mods/pebble.json", R"({"format": "delvewick-content", "version": 1, "items": [
      {"id": "pebble", "name": "Pebble", "description": "Edible.", "category": "food", "price": 1}]})");
  const CheckOptions options{.files = {saved(folder, "a.json", DrawnLevel{"", "|< . >|", ""}.level)},
                             .mods_folder = utf8_of(folder.path() / "mods")};
  EXPECT_THAT(capture(run_check, options).out, HasSubstr("no picture art/icons/items/pebble.png"));
  const auto icon = folder.write("mods/art/icons/items/pebble.png", "not a picture");
  EXPECT_EQ(capture(run_check, options).status, 1);
  or_throw(platform::save_png(icon, Image{8, 8}));
  EXPECT_EQ(capture(run_check, options).status, 0);
}

TEST(Check, FailsAModWhosePictureOfAFeatureCannotBeRead) {
  const ScratchFolder mods;
  mods.write("art/props/fountain.png", "cut short");
  const Captured run =
      capture(run_check, {{utf8_of(source_root() / "levels/first_steps.json")}, "", utf8_of(mods.path())});
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.out, testing::HasSubstr("fountain.png"));
}

TEST(Check, FailsAGroupThatDoesNotFitInAFight) {
  const ScratchFolder folder;
  const auto check_group = [&](int count) {
    const std::string text =
        fmt::format(R"({{"format": "delvewick-level", "version": 1, "depth": 1, "theme": "caves",
        "width": 3, "height": 1, "cells": ["..."],
        "features": [{{"x": 0, "y": 0, "kind": "entrance"}}, {{"x": 2, "y": 0, "kind": "stairs_down"}}],
        "monsters": [{{"x": 1, "y": 0, "type": "orc", "members": [{{"type": "orc", "count": {}}}]}}]}})",
                    count);
    return capture(run_check, {{utf8_of(folder.write("level.json", text))}}).out;
  };
  EXPECT_THAT(check_group(24), testing::HasSubstr(": ok:"));
  EXPECT_THAT(check_group(25), testing::HasSubstr("the group at 1,0 needs 5 ranks"));
}

TEST(Check, NeverDrawsItsMapOverAFileThatIsNoPicture) {
  const ScratchFolder folder;
  const Level level = DrawnLevel{"", "|< . >|", ""}.level;
  const std::string input = saved(folder, "a.json", level);
  for (const std::string& map : {input, saved(folder, "b.json", level)}) {
    EXPECT_EQ(capture(run_check, {{input}, map}).status, 2);
    EXPECT_EQ(or_throw(read_file(path_from_utf8(map))), level_json(level).pretty_text());
  }
  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(capture(run_check, {{input}, utf8_of(folder.path() / "map.png")}).status, 0);
}

TEST(Import, RepairsOnRequest) {
  const ScratchFolder folder;
  const std::string map = utf8_of(folder.write("map.json", R"({"version": "1.2", "title": "t", "story": "",
      "rects": [{"x": 0, "y": 0, "w": 6, "h": 4}], "doors": [], "notes": [], "columns": [], "water": []})"));
  const std::string output = utf8_of(folder.path() / "level.json");
  const Captured plain = capture(run_import, {.file = map, .output = output});
  EXPECT_EQ(plain.status, 0);
  EXPECT_THAT(plain.err, HasSubstr("--repair"));
  EXPECT_EQ(capture(run_check, {{output}}).status, 1);
  EXPECT_EQ(capture(run_import, {.file = map, .repair = true, .output = output}).status, 0);
  EXPECT_EQ(capture(run_check, {{output}}).status, 0);
}

TEST(Import, AllMakesACampaignThatPassesItsCheckOnceRepaired) {
  const ScratchFolder folder;
  // Rock cuts the lower floor in two.
  const std::string map =
      utf8_of(folder.write("mine.json", R"({"regions": [{"setup": {"origin": "tl"}, "floors": [
      {"index": 0, "tiles": {"bounds": {"x0": 0}, "rows": [
          {"y": 0, "tdata": [{"t": 31, "m": 9}, {"t": 31}, {"t": 31, "m": 2}]}]}},
      {"index": -1, "tiles": {"bounds": {"x0": 0}, "rows": [
          {"y": 0, "tdata": [{"t": 31, "m": 2}, {}, {"t": 31, "m": 1}, {"t": 31}]}]}}]}]})"));
  ImportFlags flags{.file = map, .output = utf8_of(folder.path() / "mine"), .all = true};
  EXPECT_THAT(capture(run_import, flags).err, HasSubstr("not yet playable"));
  EXPECT_EQ(capture(run_check, {{flags.output}}).status, 1);
  flags.repair = true;
  EXPECT_EQ(capture(run_import, flags).status, 0);
  EXPECT_EQ(capture(run_check, {{flags.output}}).status, 0);
  flags.output = utf8_of(folder.path());
  EXPECT_THAT(capture(run_import, flags).err, HasSubstr("already holds mine"));
}

TEST(Render, DrawsAFrameOfTheSizeAsked) {
  const ScratchFolder folder;
  const auto file = folder.path() / "view.png";
  RenderOptions options{.seed = "1", .facing = "North", .size = "160X90", .output = utf8_of(file)};
  EXPECT_EQ(capture(run_render, options).status, 0);
  EXPECT_EQ(or_throw(platform::load_image(file)).height, 90);
  options.at = "3";
  EXPECT_THAT(capture(run_render, options).err, HasSubstr("--at: expected X,Y"));
  EXPECT_THAT(capture(run_render, {}).err, HasSubstr("FILE or --seed"));
}

TEST(Render, StagesAFightAndFindsPlacesByName) {
  const ScratchFolder folder;
  const auto file = folder.path() / "view.png";
  const auto picture = [&](const std::string& at, bool fight) {
    const RenderOptions options{
        .seed = "1", .depth = 4, .at = at, .fight = fight, .size = "64x36", .output = utf8_of(file)};
    EXPECT_EQ(capture(run_render, options).status, 0) << at;
    return or_throw(read_file(file));
  };
  const std::set<std::string> pictures{picture("corridor", false), picture("", true), picture("boss", false),
                                       picture("boss", true)};
  EXPECT_EQ(pictures.size(), 4);
  EXPECT_THAT(capture(run_render, {.seed = "1", .at = "boss"}).err, HasSubstr("the level has no boss"));
  EXPECT_THAT(capture(run_render, {.seed = "1", .at = "rom"}).err, HasSubstr("room"));
}

TEST(Render, TakesAModsPicturesFirst) {
  const ScratchFolder mods;
  mods.write("art/themes/caves/wall_1.png", "not a picture");
  const RenderOptions options{
      .seed = "1", .generator_flags = {.mods_folder = utf8_of(mods.path())}, .size = "16x9"};
  EXPECT_THAT(capture(run_render, options).err, HasSubstr(utf8_of(mods.path() / "art")));
}

}  // namespace
}  // namespace delvewick::level_tool
