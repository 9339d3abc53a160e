#include <gmock/gmock.h>

#include "engine/dungeon/hints.h"
#include "engine/generator/library.h"
#include "game/campaign/campaign.h"
#include "game/campaign/checks/level_check.h"
#include "game/campaign/dungeon_check.h"
#include "game/campaign/load_world.h"
#include "game/campaign/save_file.h"
#include "tests/support/drawn_level.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick::game {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const World& standard_world() {
  static const World world = [] {
    Warnings warnings;
    return or_throw(load_world(source_root(), {}, warnings));
  }();
  return world;
}

Level last_floor() { return DrawnLevel{"", "|< . . &|", ""}.level; }

std::shared_ptr<const DungeonPlan> plan_of(std::vector<DepthPlan> depths,
                                           std::optional<generator::Preset> rest = {}) {
  return std::make_shared<const DungeonPlan>(DungeonPlan{"Mine", "", std::move(depths), std::move(rest)});
}

PictureCheck all_but(const std::string& missing) {
  return [missing](const std::string& picture) -> Result<> {
    if (picture == missing) return failure("{} is missing", picture);
    return {};
  };
}

std::vector<std::string> faults_in(const Content& content, const Level& level,
                                   const PictureCheck& pictures = {}) {
  std::vector<std::string> words;
  for (const Fault& fault : check_playable(content, level, pictures).faults) words.push_back(fault.words);
  return words;
}

void expect_refused_everywhere(const Level& level, const std::string& named,
                               const PictureCheck& pictures = {}) {
  const World& world = standard_world();
  EXPECT_THAT(faults_in(world.content, level, pictures), ElementsAre(HasSubstr(named)));
  EXPECT_THAT(error_of(Campaign::on_level(world, {.seed = "1", .pictures = pictures}, level)),
              HasSubstr(named));
  const NewGame game{.seed = "1", .plan = plan_of({generator::Preset{}, level}), .pictures = pictures};
  EXPECT_THAT(error_of(Campaign::begin(world, game)), HasSubstr(named));
}

/// Large enough for the first depths, but not for the twenty monster groups of the deep ones.
constexpr std::string_view cramped_preset =
    R"({"format": "delvewick-preset", "version": 1, "width": 13, "height": 11,
    "rooms": [3, 4], "large_rooms": 0, "vaults": 0, "loops": 1, "small_width": [2, 3], "small_height": [2, 3],
    "medium_width": [3, 4], "medium_height": [3, 4]})";

TEST(Start, WhatTheGameLacksIsRefusedWhereverALevelNamesIt) {
  const std::vector<void (*)(Level&)> ways{
      [](Level& level) { level.theme = "grue"; },
      [](Level& level) { level.monsters = {{.cell = {1, 0}, .type = "grue"}}; },
      [](Level& level) { level.monsters = {{.cell = {1, 0}, .type = "bat", .members = {{"grue"}}}}; },
      [](Level& level) { level.monsters = {{.cell = {1, 0}, .type = "bat", .loot = {{{}, "grue"}}}}; },
      [](Level& level) { level.items = {{{1, 0}, "grue"}, {{2, 0}, "grue"}}; },
      [](Level& level) { level.features.add({1, 0}, Chest{.items = {"grue"}}); }};
  for (const auto name_it : ways) {
    Level level = last_floor();
    name_it(level);
    expect_refused_everywhere(level, "'grue'");
  }
}

TEST(Start, WhatALevelNamesAndCannotBeShownIsRefused) {
  Level level = last_floor();
  level.theme = "forge";
  level.monsters = {{.cell = {1, 0}, .type = "bat", .members = {{"orc"}}}};
  level.items = {{{1, 0}, "ration"}};
  level.props = {{{1, 0}, "urn"}};
  level.features.add({2, 0}, Hazard{});
  EXPECT_THAT(faults_in(standard_world().content, level, all_but("monsters/troll_idle")), IsEmpty());
  for (const char* picture : {"themes/forge", "props/hazard_forge", "monsters/bat_idle", "monsters/orc_hurt",
                              "icons/items/ration", "props/urn"})
    expect_refused_everywhere(level, picture, all_but(picture));
}

TEST(Start, AThemeThatCannotBeDrawnIsRefusedBeforeItsDepthAndOnlyIfItHasOne) {
  const PictureCheck pictures = all_but("themes/catacombs");
  EXPECT_THAT(error_of(Campaign::begin(standard_world(), {.seed = "1", .pictures = pictures})),
              HasSubstr("depth 5: the game cannot show the theme 'catacombs'"));
  EXPECT_EQ(error_of(Campaign::begin(standard_world(),
                                     {.seed = "1", .plan = plan_of({last_floor()}), .pictures = pictures})),
            "");
}

TEST(Start, AFalseHintIsAFaultAndIsNeverRead) {
  Level level = last_floor();
  level.features.add({1, 0}, Inscription{.hint = Hint{HintSubject::key, {2, 0}}, .text = "Turn back"});
  EXPECT_THAT(faults_in(standard_world().content, level),
              ElementsAre(HasSubstr("points at 2,0, which has no key")));
  for (const Result<Campaign>& game :
       {Campaign::quick_start(standard_world(), {.seed = "1", .plan = plan_of({level})}),
        Campaign::on_level(standard_world(), {"1"}, level)}) {
    EXPECT_TRUE(*game.value().state().here().level.features.find<Inscription>({1, 0}) ==
                Inscription{.text = "Turn back"});
  }
}

TEST(Start, EachSortOfHintIsTrueOnlyOfItsOwnSubject) {
  Level level = DrawnLevel{"", "|.#< k s ^ . >|", ""}.level;
  level.features.add({5, 0}, Chest{});
  const std::array<int, count_of<HintSubject>> columns{0, 2, 3, 4, 5, 6};
  for (const HintSubject about : every<HintSubject>()) {
    for (const int x : columns) EXPECT_EQ(is_true(level, {about, {x, 0}}), x == columns[index_of(about)]);
  }
}

TEST(Start, GeneratedLevelsHaveNoFault) {
  for (int depth = 1; depth <= 11; ++depth) {
    for (const char* preset : {"", "wizardry", "rogue"}) {
      const Level level = or_throw(standard_world().make_level("faultless", depth, preset));
      EXPECT_THAT(faults_in(standard_world().content, level), IsEmpty()) << depth << preset;
    }
  }
}

TEST(Start, AModsHazardThatAlwaysTeleportsIsNoWayThrough) {
  Content content = standard_world().content;
  Theme theme = content.themes[{"caves"}];
  theme.hazard = {.power = {.effects = {effect::Teleport{}}}};
  content.themes.put(theme);
  Level level = last_floor();
  level.features.add({1, 0}, Hazard{});
  EXPECT_THAT(faults_in(standard_world().content, level), IsEmpty());
  EXPECT_THAT(faults_in(content, level), testing::Contains(HasSubstr("always carries the party off")));
}

TEST(Start, APresetThatFailsFurtherDownIsRefusedAtOnce) {
  const ScratchFolder folder;
  const NewGame game{.seed = "1", .preset = utf8_of(folder.write("cramped.json", cramped_preset))};
  ASSERT_EQ(error_of(standard_world().make_level("1", 1, game.preset)), "");
  EXPECT_THAT(error_of(Campaign::begin(standard_world(), game)), HasSubstr("preset 'cramped' gave no level"));
  EXPECT_THAT(error_of(Campaign::quick_start(standard_world(), game)),
              HasSubstr("preset 'cramped' gave no level"));
}

TEST(Start, TheEndlessDepthsAreTriedOnlyIfStairsLeadThere) {
  const generator::Preset hopeless{.name = "hopeless", .width = 8, .height = 8};
  Level level = last_floor();
  EXPECT_THAT(plan_faults(standard_world(), plan_of({level}, hopeless), {"1"}), IsEmpty());
  level.features.add({2, 0}, StairsDown{});
  EXPECT_THAT(plan_faults(standard_world(), plan_of({level}, hopeless), {"1"}),
              ElementsAre(HasSubstr("depth 2: ")));
}

TEST(Start, ASaveWhosePresetFailsOnADepthPlaysOnWithThatDepthsOwn) {
  const State state = or_throw(Campaign::quick_start(standard_world(), {"1"})).state();
  Campaign game = or_throw(
      Campaign::resume(standard_world(), state, plan_of({}, generator::Preset{.width = 8, .height = 8})));
  game.run(Warp{6});
  EXPECT_EQ(game.state().here().level.preset, "catacombs");
}

TEST(Start, NoSaveHoldsThePathOfAPresetsFile) {
  const ScratchFolder folder;
  const std::string file = utf8_of(
      folder.write("private/caves.json", R"({"format": "delvewick-preset", "version": 1, "width": 31})"));
  const Campaign fresh = or_throw(Campaign::quick_start(standard_world(), {.seed = "1", .preset = file}));
  State old = fresh.state();
  old.preset = file;
  for (Campaign game : {fresh, or_throw(Campaign::resume(standard_world(), old, fresh.plan())),
                        or_throw(Campaign::resume(standard_world(), old))}) {
    game.run(Warp{2});
    EXPECT_EQ(game.state().here().level.maze.width(), 31);
    EXPECT_THAT(save_text(game), testing::Not(HasSubstr("private")));
  }
}

TEST(Start, ANewGamesSeedIsCanonicalAndASavedOneIsKept) {
  State state = or_throw(Campaign::quick_start(standard_world(), {" cafe\xCC\x81 "})).state();
  EXPECT_TRUE(state == or_throw(Campaign::quick_start(standard_world(), {"caf\xC3\xA9"})).state());
  state.seed = " 42";
  EXPECT_EQ(or_throw(Campaign::resume(standard_world(), state)).state().seed, " 42");
}

}  // namespace
}  // namespace delvewick::game
