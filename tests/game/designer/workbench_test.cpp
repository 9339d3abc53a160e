#include "engine/level_file/level_file.h"
#include "engine/platform/image_file.h"
#include "game/designer/editing/brushes.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/editing/vault_plan.h"
#include "game/designer/editing/words.h"
#include "game/designer/model/art_watch.h"
#include "game/designer/model/seed_sweep.h"
#include "game/designer/model/targets.h"
#include "game/designer/model/trial.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Seeds, StepByTheirLastNumber) {
  EXPECT_EQ(seed_after("41", 1), "42");
  EXPECT_EQ(seed_after("cave", 1), "cave1");
  EXPECT_EQ(seed_after("cave", 0), "cave");
  EXPECT_EQ(seed_after("0", -1), "0");
  EXPECT_EQ(seed_after("12345678901234567890123", 1), "12345678901234567890124");
}

TEST_F(WorkbenchTest, ThePreviewIsTheLevelThatThePlayerMeets) {
  // The designer's own vaults must not make the workbench's level differ from the player's.
  home.write("levels/vaults/mine.json",
             vault_json(vault_plan(blank_level(), blank_level().rooms.front())).pretty_text());
  workbench.follow_files();
  ASSERT_EQ(workbench.assets().own_vaults.size(), 1U);
  for (int depth = 1; depth <= 11; ++depth) {
    for (const std::string preset : {"", "wizardry"}) {
      workbench.generate({"42", depth, preset});
      EXPECT_TRUE(workbench.shown() == or_throw(players_world().make_level("42", depth, preset)))
          << depth << preset;
    }
  }
}

TEST_F(WorkbenchTest, ASavedPresetMakesTheSameLevelsInTheGameVaultsAndAll) {
  Level hall = blank_level();
  for (int x = 10; x < 14; ++x) hall.features.add({x, 11}, Fountain{});
  hall.features.clear({13, 12});
  home.write("levels/vaults/baths.json", vault_json(vault_plan(hall, hall.rooms.front())).pretty_text());
  workbench.follow_files();
  LevelParams params{"1", 1, "rogue"};
  workbench.generate(params);
  params.tuned = workbench.untuned();
  params.tuned->vaults = {2, 2};
  workbench.generate(params);
  EXPECT_THAT(error_of(workbench.save_preset_as(workbench.paths().own_presets() / "Caves.json")),
              HasSubstr("shipped"));
  const auto file = workbench.paths().own_presets() / "spa.json";
  or_throw(workbench.save_preset_as(file));
  EXPECT_EQ(workbench.params(), (LevelParams{"1", 1, "spa"}));

  int with_baths = 0;
  for (int seed = 1; seed <= 40; ++seed) {
    workbench.generate({std::to_string(seed), 1, "spa"});
    EXPECT_TRUE(workbench.shown() ==
                or_throw(players_world().make_level(std::to_string(seed), 1, utf8_of(file))));
    with_baths += std::ranges::count_if(workbench.shown().features,
                                        [](const Feature& each) { return is<Fountain>(each.kind); }) >= 4
                      ? 1
                      : 0;
  }
  EXPECT_GT(with_baths, 0);
}

TEST_F(WorkbenchTest, TheTraceHasEightPhasesAndEachRejection) {
  for (int seed = 1; workbench.trace().rejected_tries == 0 && seed < 200; ++seed)
    workbench.generate({std::to_string(seed), 6});
  const std::vector<PhaseSnapshot>& snapshots = workbench.trace().snapshots;
  ASSERT_EQ(std::ssize(snapshots), workbench.trace().rejected_tries + 8);
  EXPECT_THAT(snapshots.front().rejection.value().reason, testing::Not(IsEmpty()));
  EXPECT_TRUE(snapshots.back().level == workbench.level());

  workbench.look_at(snapshots.size() - 8);
  EXPECT_EQ(workbench.shown().features.size(), 0U);
  EXPECT_THAT(workbench.snapshot()->added.words,
              testing::StartsWith(fmt::format("{} rooms", workbench.shown().rooms.size())));
  EXPECT_EQ(workbench.snapshot()->added.cells, workbench.shown().maze.floor_cells());
}

TEST_F(WorkbenchTest, TheTraceNamesTheLevelsPatternsInThePhaseThatHangsTheirDoors) {
  workbench.generate({"1", 3});
  workbench.look_at(workbench.trace().snapshots.size() - 8 + index_of(generator::GeneratorPhase::doors));
  EXPECT_THAT(workbench.snapshot()->added.words,
              HasSubstr(fmt::format("the pattern '{}'", spaced(workbench.level().patterns.at(0)))));
}

TEST_F(WorkbenchTest, ASlowLevelIsGeneratedInTheBackgroundAsOneStepOfUndo) {
  const Level before = workbench.level();
  LevelParams params{.tuned = workbench.untuned()};
  params.tuned->width = params.tuned->height = 140;
  params.tuned->floor_share = {10, 45};
  params.tuned->rooms = {40, 60};
  params.tuned->room_share = 30;
  for (const char* seed : {"overtaken", "last"}) {
    params.seed = seed;
    workbench.draft(params);
    workbench.commit_unless_generating();
    EXPECT_TRUE(workbench.is_generating());
    EXPECT_TRUE(workbench.level() == before);
    EXPECT_EQ(workbench.params(), params);
  }
  while (workbench.is_generating()) {
    std::this_thread::yield();
    workbench.collect();
  }
  ASSERT_THAT(workbench.errors(), IsEmpty());
  EXPECT_EQ(workbench.level().seed, "last");
  EXPECT_EQ(workbench.level().maze.width(), 140);
  workbench.undo();
  EXPECT_TRUE(workbench.level() == before);
}

TEST_F(WorkbenchTest, AHopelessPresetKeepsTheLastLevelAndSaysWhy) {
  const Level before = workbench.shown();
  LevelParams params{.tuned = workbench.untuned()};
  params.tuned->rooms = {150, 150};
  workbench.generate(params);
  EXPECT_TRUE(workbench.shown() == before);
  EXPECT_THAT(workbench.errors(), ElementsAre(HasSubstr("'rooms' asks for 150")));
  workbench.generate({});
  EXPECT_THAT(workbench.errors(), IsEmpty());
}

TEST_F(WorkbenchTest, APresetReloadsAndABadEditKeepsTheLastGoodOne) {
  home.write("levels/presets/mine.json", preset_text(R"("width": 30)"));
  workbench.follow_files();
  workbench.generate({"1", 1, "mine"});
  EXPECT_THAT(workbench.follow_files(), IsEmpty());

  home.write("levels/presets/mine.json", preset_text(R"("width":  32)"));
  workbench.follow_files();
  EXPECT_EQ(workbench.shown().maze.width(), 32);

  home.write("levels/presets/mine.json", preset_text(R"("width": "wide")"));
  workbench.follow_files();
  EXPECT_THAT(workbench.errors(), ElementsAre(testing::AllOf(HasSubstr("mine.json"), HasSubstr("width"))));
  workbench.generate({"2", 1, "mine"});
  EXPECT_EQ(workbench.shown().seed, "2");
  EXPECT_EQ(workbench.shown().maze.width(), 32);

  // An edited level is never regenerated automatically.
  add_a_chest(workbench);
  home.write("levels/presets/mine.json", preset_text(R"("width": 34)"));
  workbench.follow_files();
  EXPECT_THAT(workbench.errors(), IsEmpty());
  EXPECT_EQ(workbench.inputs().preset.width, 34);
  EXPECT_EQ(workbench.shown().maze.width(), 32);
}

TEST_F(WorkbenchTest, ContentReloadsAndABadEditKeepsTheLastGood) {
  home.write("mods/newt.json", R"({"format": "delvewick-content", "version": 1, "monsters": [
      {"id": "newt", "name": "Newt", "description": "Small.", "family": "beast", "level": 1, "hit_points": "2d6",
       "armour_class": 8, "experience": 5, "group": "1d3", "attacks": [{"verb": "nips", "damage": "1d4"}]}]})");
  workbench.follow_files();
  ASSERT_THAT(workbench.errors(), IsEmpty());
  home.write("mods/newt.json", "{");
  workbench.follow_files();
  EXPECT_THAT(workbench.errors(), ElementsAre(HasSubstr("newt.json")));
  EXPECT_TRUE(workbench.assets().content.monsters.contains({"newt"}));
}

TEST(ArtWatch, WaitsUntilEveryChangedPictureIsValid) {
  const ScratchFolder art;
  ArtWatch watch{search_path_of(folder_pack(art.path()))};
  EXPECT_FALSE(watch.calls_for_reload());
  art.write("art/props/chest.png", "half a file");
  EXPECT_FALSE(watch.calls_for_reload());
  or_throw(platform::save_png(art.path() / "art" / "props" / "key.png", Image{4, 4}));
  EXPECT_FALSE(watch.calls_for_reload());
  EXPECT_THAT(watch.error(), HasSubstr("chest.png"));
  or_throw(platform::save_png(art.path() / "art" / "props" / "chest.png", Image{4, 4}));
  EXPECT_TRUE(watch.calls_for_reload());
  EXPECT_EQ(watch.error(), "");

  or_throw(platform::save_png(art.path() / "art" / "themes" / "ice" / "wall_1.png", Image{4, 4}));
  EXPECT_FALSE(watch.calls_for_reload());
}

TEST_F(WorkbenchTest, AnOpenLevelFollowsItsFileUnlessItHasBeenEdited) {
  const auto file = home.path() / "levels" / "mine.json";
  or_throw(workbench.save_level_as(file));
  EXPECT_THAT(workbench.follow_files(), IsEmpty());
  or_throw(save_level(file, blank_level()));
  workbench.follow_files();
  EXPECT_EQ(workbench.shown(), blank_level());
  EXPECT_FALSE(workbench.has_unsaved_level());

  add_a_chest(workbench);
  or_throw(save_level(file, players_level(2, 1)));
  workbench.follow_files();
  EXPECT_TRUE(workbench.has_unsaved_level());
  EXPECT_THAT(workbench.errors(), ElementsAre(HasSubstr("changed on disk")));
}

TEST_F(WorkbenchTest, APlainSaveNeverReplacesAShippedLevelOrAnotherToolsMap) {
  workbench.open(or_throw(read_design(resource_root() / "levels" / "first_steps.json")));
  EXPECT_FALSE(workbench.home());
  workbench.open(or_throw(read_design(home.write("crypt.json", unfinished_map))));
  EXPECT_FALSE(workbench.home());
  EXPECT_EQ(workbench.name(), "crypt");

  add_a_chest(workbench);
  EXPECT_THAT(error_of(workbench.save_level_as(home.path() / "crypt.json" / "inside.json")),
              HasSubstr("inside.json"));
  EXPECT_TRUE(workbench.has_unsaved_level());
}

TEST(Storage, RefusesWhatItCannotTakeAndSaysWhy) {
  const ScratchFolder folder;
  const std::string unknown = error_of(read_design(folder.write("map.json", R"({"tiles": []})")));
  for (const char* known : {"map.json", "Grid Cartographer", "Watabou", "donjon"})
    EXPECT_THAT(unknown, HasSubstr(known));
  EXPECT_THAT(error_of(read_design(folder.write("s.json", R"({"format": "delvewick-save"})"))),
              HasSubstr("opens adventures, levels"));
  EXPECT_EQ(or_throw(file_named(" crypt ", "mine", ".json")), std::filesystem::path{"mine"} / "crypt.json");
  for (const char* name : {"", "../up", "what?", "NUL", "com1.json"})
    EXPECT_FALSE(file_named(name, "mine", ".json")) << name;
}

TEST_F(WorkbenchTest, ExportsReadBack) {
  const auto exported = [&](ExportFormat format) {
    auto file = or_throw(file_named("map", home.path(), extension_of(format)));
    or_throw(export_level({blank_level()}, workbench.assets().content, {}, format, file));
    return file;
  };
  EXPECT_EQ(std::get<AnnotatedLevel>(or_throw(read_design(exported(ExportFormat::json))).contents).level,
            blank_level());
  EXPECT_THAT(or_throw(read_file(exported(ExportFormat::text))), HasSubstr("|. . . . > .|"));
  EXPECT_GT(or_throw(platform::load_image(exported(ExportFormat::png))).width, 24 * 16);
}

TEST_F(WorkbenchTest, ASearchFindsTheSameSeedsAsLookingAtEach) {
  workbench.generate({"1", 7});
  SeedSweep sweep{{workbench.inputs(), "1", 1000, or_throw(parse_filter("gates>=2")), 3}};
  sweep.wait();
  std::vector<std::string> expected;
  for (int seed = 1; seed <= sweep.results().tried; ++seed) {
    if (measure(players_level(seed, 7)).gates >= 2) expected.push_back(std::to_string(seed));
  }
  ASSERT_EQ(sweep.results().samples.size(), 3U);
  ASSERT_EQ(expected.size(), 3U);
  for (std::size_t index = 0; index < 3; ++index)
    EXPECT_EQ(sweep.results().samples[index].seed, expected[index]);
}

TEST_F(WorkbenchTest, AnEndlessSearchCanBeCancelled) {
  SeedSweep sweep{{workbench.inputs(), "1", 1'000'000'000}};
  while (sweep.results().tried == 0) sweep.collect();
  EXPECT_FALSE(sweep.results().finished);
  sweep.cancel();
  EXPECT_TRUE(sweep.results().finished);
  EXPECT_EQ(std::ssize(sweep.results().samples), sweep.results().tried);
}

TEST(Histograms, ShareValuesAmongFewBars) {
  std::vector<Sample> samples;
  for (const int loops : {2, 3, 3, 8}) samples.push_back({.metrics = {.loops = loops}});
  const Metric metric{"loops", &Metrics::loops};
  EXPECT_THAT(histogram_of(samples, metric, 10).bars, ElementsAre(1, 2, 0, 0, 0, 0, 1));
  EXPECT_THAT(histogram_of(samples, metric, 4).bars, ElementsAre(3, 0, 0, 1));
  EXPECT_EQ(histogram_of(samples, metric, 4).mean, 4);
}

TEST_F(WorkbenchTest, TargetsFollowThePresetAndTheDepth) {
  const auto target = [&](int Metrics::* value) {
    return target_for({"", value}, workbench.inputs(), workbench.shown());
  };
  EXPECT_EQ(target(&Metrics::gated), std::nullopt);
  workbench.generate({"1", 4});
  EXPECT_EQ(target(&Metrics::gated), (Target{1, 1}));
  EXPECT_EQ(target(&Metrics::floor_share), (Target{400, 450}));
  EXPECT_TRUE(target(&Metrics::monsters)->is_met_by(workbench.analysis().metrics.monsters));
}

TEST(PreviewWalkers, OpenDoorsAndSecretsButNeedTheKey) {
  PreviewWalker walker{DrawnLevel{"---------", "|k#<L. >|", "---------"}.level};
  const auto walk = [&](Direction way, int steps) {
    for (int step = 0; step < steps; ++step) walker.step(way);
    return walker.cell();
  };
  EXPECT_EQ(walk(Direction::east, 3), (Cell{1, 0}));
  EXPECT_EQ(walk(Direction::west, 2), (Cell{0, 0}));
  EXPECT_EQ(walk(Direction::east, 4), (Cell{3, 0}));
}

TEST_F(WorkbenchTest, ATrialStartsWhereAskedAndCanBeWithoutEncountersAllTheWayDown) {
  workbench.generate({"3", 6});
  const Cell lair = workbench.shown().monsters.front().cell;
  const Trial fierce{workbench.assets(), workbench.params(), true};
  const game::Campaign among_monsters = or_throw(fierce.begin(workbench.shown(), lair, Direction::west));
  EXPECT_EQ(among_monsters.state().cell, lair);
  EXPECT_EQ(among_monsters.state().facing, Direction::west);
  EXPECT_EQ(among_monsters.state().here().level.monsters.size(), workbench.shown().monsters.size());
  EXPECT_GT(among_monsters.state().party.heroes.front().level, 5);

  const Trial quiet{workbench.assets(), workbench.params(), false};
  game::Campaign alone = or_throw(quiet.begin(workbench.shown(), lair, Direction::west));
  EXPECT_THAT(alone.state().here().level.monsters, IsEmpty());
  ASSERT_TRUE(alone.run(game::Warp{7}));
  EXPECT_THAT(alone.state().here().level.monsters, IsEmpty());
  EXPECT_EQ(alone.state().here().level.zones.width(), 0);
  EXPECT_TRUE(alone.state().here().level.maze == players_level(3, 7).maze);
}

TEST_F(WorkbenchTest, WithoutEncountersNotEvenTheAmuletDrawsMonsters) {
  const auto meets_monsters = [&](bool encounters) {
    Level level = or_throw(resized(blank_level(), 40, 40, false));
    for (int x = 15; x < 40; ++x) level.maze.set_floor({x, 10});
    level.depth = 10;
    level.features.add({10, 11}, GoalItem{});
    const Trial trial{workbench.assets(), workbench.params(), encounters};
    game::Campaign campaign = or_throw(trial.begin(level, {10, 11}, Direction::east));
    campaign.run(game::PickUp{});
    EXPECT_TRUE(campaign.state().party.has_goal);
    for (int step = 0; step < 3 * workbench.assets().content.tuning.hunter_turns; ++step) {
      campaign.run(game::Step{step % 2 == 0 ? Direction::east : Direction::west});
      const game::State& state = campaign.state();
      if (state.pursuit || state.run_stats.fights > 0 || !state.here().level.monsters.empty()) return true;
    }
    return false;
  };
  EXPECT_TRUE(meets_monsters(true));
  EXPECT_FALSE(meets_monsters(false));
}

TEST_F(WorkbenchTest, TheVerdictIsTheCheckThatTheGameMakes) {
  Level level = blank_level();
  level.monsters.push_back({{12, 10}, "grue"});
  workbench.edit(level, "monster");
  EXPECT_THAT(workbench.analysis().proof.faults,
              ElementsAre(testing::Field(&Fault::words, HasSubstr("grue"))));
  EXPECT_FALSE(workbench.analysis().is_unproved());
}

}  // namespace
}  // namespace delvewick::designer
