#include <gmock/gmock.h>

#include <map>
#include <set>

#include "engine/generator/phases/phases.h"
#include "engine/generator/spawning.h"
#include "engine/level_file/level_file.h"
#include "engine/proof/proof.h"
#include "tests/engine/generator/shipped.h"
#include "tests/support/drawn_level.h"
#include "tests/support/results.h"

namespace delvewick::generator {
namespace {

using testing::HasSubstr;

TEST(Generator, ALevelDependsOnlyOnItsSeedDepthAndPreset) {
  const Preset caves = shipped().preset("caves");
  const Level first = or_throw(shipped().level(7, 3, caves));
  EXPECT_NE(or_throw(shipped().level(8, 3, caves)).maze, first.maze);
  EXPECT_NE(or_throw(shipped().level(7, 2, caves)).maze, first.maze);
  EXPECT_TRUE(or_throw(generate(shipped().library, shipped().tables, "7", 3)) == first);
}

TEST(Generator, EachDepthGetsItsThemesPreset) {
  for (const auto& [depth, preset] :
       {std::pair{4, "caves"}, {5, "catacombs"}, {9, "catacombs"}, {10, "forge"}, {9999, "forge"}}) {
    EXPECT_EQ(or_throw(generate(shipped().library, shipped().tables, "x", depth)).preset, preset);
  }
  EXPECT_THAT(error_of(generate(shipped().library, shipped().tables, "x", 0)), HasSubstr("depth"));
}

TEST(Generator, AThemeWithoutAPresetOrFurnishingUsesTheDepthsDefault) {
  Tables modded = shipped().tables;
  modded.themes.push_back({"cellar", 3});
  const Level level = or_throw(generate(shipped().library, modded, "x", 3));
  EXPECT_EQ(level.theme, "cellar");
  EXPECT_EQ(level.preset, "caves");
  EXPECT_FALSE(level.props.empty());
}

TEST(Generator, ALevelSurvivesARoundTrip) {
  const Level level = or_throw(shipped().level(3, 10, shipped().preset("forge")));
  Warnings warnings;
  EXPECT_TRUE(or_throw(read_json(level_json(level).pretty_text(), "level", warnings, read_level)) == level);
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST(Generator, AnObserverSeesEachPhaseDoWorkAndChangesNothing) {
  const Preset preset = shipped().preset("catacombs");
  std::vector<Level> stages;
  const Observer observer{[&](GeneratorPhase phase, const Level& level) {
                            EXPECT_EQ(index_of(phase), stages.size());
                            stages.push_back(level);
                          },
                          [&](GeneratorPhase, const Level&, const Rejection&) { stages.clear(); }};
  const Level level = or_throw(shipped().level(5, 6, preset, observer));
  ASSERT_EQ(stages.size(), 8U);
  for (std::size_t phase = 1; phase < stages.size(); ++phase) {
    EXPECT_EQ(stages[phase] == stages[phase - 1], phase == index_of(GeneratorPhase::validation)) << phase;
  }
  EXPECT_TRUE(level == stages.back());
  EXPECT_TRUE(level == or_throw(shipped().level(5, 6, preset)));
}

TEST(Generator, RefusesNineLargeRoomsOnASmallGridBeforeAnyTry) {
  Preset preset = shipped().preset("wizardry");
  preset.width = preset.height = 12;
  preset.rooms = preset.large_rooms = {9, 9};
  const Observer observer{.rejected = [](GeneratorPhase, const Level&, const Rejection&) { ADD_FAILURE(); }};
  EXPECT_THAT(error_of(shipped().level(1, 1, preset, observer)), HasSubstr("'large_rooms' asks for 9 rooms"));
}

TEST(Generator, GivesUpAfterABoundedNumberOfTriesAndNamesASetting) {
  Preset preset = shipped().preset("wizardry");
  preset.width = 15;
  preset.height = 15;
  preset.floor_share = {40, 80};
  preset.large_rooms = {2, 2};
  int tries = 0;
  const Observer observer{.rejected = [&](GeneratorPhase, const Level&, const Rejection&) { ++tries; }};
  EXPECT_THAT(error_of(shipped().level(1, 1, preset, observer)), HasSubstr("because of 'large_rooms'"));
  EXPECT_EQ(tries, most_tries);
}

TEST(Generator, BlamesTheSettingThatWasMovedTooFar) {
  const std::vector<std::pair<std::string_view, void (*)(Preset&)>> faults{
      {"'rooms'", [](Preset& preset) { preset.rooms = {150, 150}; }},
      {"'large_rooms'", [](Preset& preset) { preset.large_rooms = {30, 30}; }},
      {"'small_width'", [](Preset& preset) { preset.small_width = {30, 30}; }},
      {"'floor_share'", [](Preset& preset) { preset.floor_share = {10, 10}; }},
      {"'trap_runs'", [](Preset& preset) { preset.trap_runs = {40, 40}; }},
      {"'height'", [](Preset& preset) { preset.height = 8; }},
      {"'width' and 'height'", [](Preset& preset) { preset.width = preset.height = 11; }}};
  for (const auto& [setting, spoil] : faults) {
    Preset preset = shipped().preset("catacombs");
    preset.name.clear();
    preset.props = 3;
    preset.hints = {30, 40};
    spoil(preset);
    const std::string error = error_of(shipped().level(1, 6, preset));
    EXPECT_EQ(error.find(setting), error.find('\'', std::string_view{"preset ''"}.size())) << error;
  }
}

TEST(Generator, BlamesTheRoomsThatTakeTheMostWhenSeveralSettingsClash) {
  const Preset preset{.width = 9, .height = 9, .rooms = {120, 120}};
  EXPECT_THAT(error_of(check_preset(preset)), testing::StartsWith("'rooms' asks for 120"));
}

TEST(Generator, RefusesNothingThatCanBeMade) {
  const Preset one_share{.floor_share = {42, 42}};
  EXPECT_EQ(error_of(shipped().level(1, 3, one_share)), "");
  const Preset no_large_rooms{.large_rooms = {0, 0}, .large_width = {40, 40}};
  EXPECT_EQ(error_of(shipped().level(1, 3, no_large_rooms)), "");
}

TEST(Generator, GivesUpOnAHugeHopelessPresetAfterFewTries) {
  const Preset preset{.width = 256,
                      .height = 256,
                      .floor_share = {80, 80},
                      .rooms = {200, 200},
                      .room_share = 20,
                      .loops = {200, 200}};
  int tries = 0;
  const Observer observer{.rejected = [&](GeneratorPhase, const Level&, const Rejection&) { ++tries; }};
  EXPECT_THAT(error_of(shipped().level(1, 4, preset, observer)), HasSubstr("'floor_share'"));
  EXPECT_LT(tries, most_tries / 2);
}

void expect_a_level_or_a_named_setting(const Preset& preset, int seed) {
  const Result<Level> level = shipped().level(seed, 1 + seed % 11, preset);
  if (level) {
    EXPECT_TRUE(prove(*level).holds()) << preset_json(preset).compact_text();
    return;
  }
  const auto is_named = [&](const PresetSetting& setting) {
    return level.error().message.find(fmt::format("'{}'", setting.name)) != std::string::npos;
  };
  EXPECT_TRUE(std::ranges::any_of(settings(), is_named)) << level.error().message;
}

void set_to(Preset& preset, const PresetSetting& setting, int value) {
  match(
      setting.value, [&](int Preset::* number) { preset.*number = value; },
      [&](IntRange Preset::* span) { preset.*span = {value, value}; });
}

TEST(Generator, EachSettingAtEitherLimitGivesALevelOrAnError) {
  int seed = 0;
  for (const PresetSetting& setting : settings()) {
    for (const int value : {setting.limits.low, setting.limits.high}) {
      Preset preset = shipped().preset("catacombs");
      set_to(preset, setting,
             setting.name == "width" || setting.name == "height" ? std::min(value, 60) : value);
      expect_a_level_or_a_named_setting(preset, ++seed);
    }
  }
}

TEST(Generator, PresetsWithManySlidersMovedGiveALevelOrAnError) {
  Random random{1};
  for (int seed = 0; seed < 60; ++seed) {
    Preset preset = random.pick(shipped().library.presets);
    for (int moved = 0; moved < 6; ++moved) {
      const PresetSetting& setting = random.pick(settings());
      const int most =
          setting.limits.high == 100 ? 100 : std::min(setting.limits.high, setting.limits.low + 20);
      set_to(preset, setting, random.between(setting.limits.low, most));
    }
    expect_a_level_or_a_named_setting(preset, seed);
  }
}

TEST(Generator, TenTimesTheCellsAndRoomsNeedsFewTries) {
  Preset preset = shipped().preset("wizardry");
  preset.width = preset.height = 76;
  preset.rooms = {60, 90};
  // Some tries are spent on bringing a puzzle near a lock.
  preset.puzzles = {0, 0};
  int rejections = 0;
  const Observer observer{.rejected = [&](GeneratorPhase, const Level&, const Rejection&) { ++rejections; }};
  for (int seed = 0; seed < 10; ++seed)
    EXPECT_GE(or_throw(shipped().level(seed, 1 + seed, preset, observer)).rooms.size(), 60U);
  EXPECT_LE(rejections, 10);
}

TEST(Validation, RejectsALevelWithNoLoop) {
  Level level = DrawnLevel{"", "|< . . . >|", ""}.level;
  EXPECT_THAT(validate_level(level),
              testing::Optional(testing::Field(&Rejection::reason, "there is no loop")));
}

TEST(Validation, RejectsStairsThatAreCloserThanTheGridIsWide) {
  const Level level = DrawnLevel{"", "|< . >|", "", "|.   .|", "", "|. . .|", ""}.level;
  EXPECT_THAT(validate_level(level),
              testing::Optional(testing::Field(&Rejection::reason, HasSubstr("within 2 steps"))));
}

TEST(Spawning, TheDragonAppearsFromDepthNineAndAllKindsOnTen) {
  for (const SpawnEntry& kind : shipped().tables.monsters) {
    EXPECT_EQ(may_spawn(kind, 10), !kind.is_boss && !kind.is_stalker) << kind.type;
  }
  const auto dragon = std::ranges::find(shipped().tables.monsters, "dragon", &SpawnEntry::type);
  EXPECT_FALSE(may_spawn(*dragon, 8));
  EXPECT_TRUE(may_spawn(*dragon, 9));
}

TEST(Spawning, EveryRarityHasAKindOnTheFirstDepth) {
  std::set<Rarity> rarities;
  for (const SpawnEntry& kind : shipped().tables.monsters) {
    if (may_spawn(kind, 1)) rarities.insert(kind.rarity);
  }
  EXPECT_EQ(rarities.size(), count_of<Rarity>);
}

TEST(Spawning, RaritiesAreDrawnFiftyThirtyTwentyHoweverManyKindsEachHas) {
  const Tables tables{.monsters = {{"native", 5, Rarity::common, "caves"},
                                   {"stranger", 5, Rarity::common, "forge"},
                                   {"weakling", 1, Rarity::uncommon},
                                   {"peer", 5, Rarity::uncommon},
                                   {"oddity", 1, Rarity::rare}}};
  const Spawner spawner{tables, 5, "caves", Roster{"1"}};
  Random random{3};
  std::map<std::string, int> drawn;
  for (int draw = 0; draw < 20'000; ++draw) ++drawn[spawner.draw(random)->type];
  EXPECT_NEAR(drawn["native"] + drawn["stranger"], 10'000, 250);
  EXPECT_NEAR(drawn["weakling"] + drawn["peer"], 6'000, 250);
  EXPECT_NEAR(drawn["oddity"], 4'000, 250);
  EXPECT_GT(drawn["native"], 3 * drawn["stranger"]);
  EXPECT_GT(drawn["peer"], 3 * drawn["weakling"]);
}

TEST(Generator, LootKeepsToItsDepthsAndTheme) {
  Tables tables{.themes = shipped().tables.themes};
  tables.loot = {{"shallow", 1, 3},
                 {"deep", 7},
                 {"dew", 1, 0, 1, "caves"},
                 {"essence", 1, 0, 1, "catacombs"},
                 {"bread"}};
  std::set<std::string> found;
  for (int seed = 0; seed < 10; ++seed) {
    const Level level = or_throw(generate(shipped().library, tables, std::to_string(seed), 5));
    for (const FloorItem& item : level.items) found.insert(item.type);
  }
  EXPECT_THAT(found, testing::ElementsAre("bread", "essence", "gold"));
}

}  // namespace
}  // namespace delvewick::generator
