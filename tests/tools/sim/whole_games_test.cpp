#include <gmock/gmock.h>

#include <sstream>

#include "engine/core/exit_status.h"
#include "engine/core/files.h"
#include "engine/level_file/level_file.h"
#include "game/campaign/campaign_file.h"
#include "game/campaign/save_file.h"
#include "tests/support/results.h"
#include "tests/tools/sim/shipped_world.h"
#include "tools/sim/party_file.h"
#include "tools/sim/report.h"
#include "tools/sim/subcommands.h"

namespace delvewick::sim {
namespace {

using game::Campaign;
using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

Campaign new_game(int seed) {
  return or_throw(Campaign::begin(shipped_world(), {.seed = std::to_string(seed)}));
}

TEST(WholeGames, TheCarefulBotBringsTheAmuletOutAndReloadingOnTheWayChangesNothing) {
  // It wins most games, so this fails only if the balance is far off.
  constexpr int most_seeds = 12;
  int seed = 0;
  GameRecord won;
  do {
    Campaign campaign = new_game(++seed);
    won = play_game(campaign, careful_bot());
    ASSERT_THAT(won.outcome, testing::AnyOf(GameOutcome::won, GameOutcome::wiped)) << json_line(won);
  } while (won.outcome != GameOutcome::won && seed < most_seeds);
  ASSERT_EQ(won.outcome, GameOutcome::won);

  const ScratchFolder folder;
  Warnings warnings;
  int commands = 0;
  Campaign reloaded = new_game(seed);
  play_game(reloaded, careful_bot(), {}, [&](const game::Command&, Campaign& campaign) {
    if (++commands % 799 != 0) return;
    const auto save = folder.write("save.json", save_text(campaign));
    Campaign loaded = or_throw(load_campaign(shipped_world(), save, warnings));
    EXPECT_TRUE(loaded.state() == campaign.state()) << "after command " << commands;
    campaign = std::move(loaded);
  });
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(state_hash(reloaded), won.hash);
  EXPECT_TRUE(reloaded.state().party.has_goal);
  EXPECT_FALSE(reloaded.state().workbench_used);
  EXPECT_EQ(reloaded.state().levels.size(), 10);
}

TEST(WholeGames, AllBotsWorkTheLeversOfTheExampleLevel) {
  Warnings warnings;
  Level level = or_throw(load_level(source_root() / "levels/the_sluice.json", warnings));
  level.features.remove<StairsDown>({4, 5});
  level.features.add({4, 5}, GoalItem{});
  // The shortcut is walled up, so the way back needs the levers again.
  level.maze.set_edge({{2, 3}, Direction::south}, Wall{});
  const ScratchFolder folder;
  or_throw(save_level(folder.path() / "sluice.json", level));
  const auto file = folder.write(
      "campaign.json",
      R"({"format": "delvewick-campaign", "version": 1, "name": "Sluice", "depths": [{"level": "sluice.json"}]})");
  const auto plan = or_throw(game::load_campaign_file(shipped_world(), file, warnings));
  for (const Bot& bot : {careful_bot(), novice_bot(), reckless_bot()}) {
    Campaign campaign = or_throw(Campaign::begin(shipped_world(), {.seed = "1", .plan = plan}));
    const GameRecord record = play_game(campaign, bot);
    EXPECT_EQ(record.outcome, GameOutcome::won) << json_line(record);
  }
}

TEST(WholeGames, TheCarefulBotWinsACampaignThatIsOnlyData) {
  Warnings warnings;
  const auto plan =
      or_throw(game::load_campaign_file(shipped_world(), source_root() / "tests/packs/salt_mine", warnings));
  Campaign campaign = or_throw(Campaign::begin(shipped_world(), {.seed = "1", .plan = plan}));
  const GameRecord record = play_game(campaign, careful_bot());
  EXPECT_EQ(record.outcome, GameOutcome::won) << json_line(record);
  EXPECT_EQ(campaign.state().run_stats.deepest, 3);
  EXPECT_EQ(campaign.state().levels.at(3).level.theme, "salt_mine");
}

TEST(WholeGames, ALevelIsTheSameFreshAfterPlayAndInASecondGame) {
  // Not `shipped_world`, which keeps the levels that it has made.
  Warnings warnings;
  const game::World world = or_throw(game::load_world(source_root(), {}, warnings));
  const Level fresh = or_throw(world.make_level("3", 6, ""));
  std::optional<game::LevelState> first_met;
  for (const int turns : {0, 150, 40}) {
    Campaign campaign = or_throw(Campaign::begin(world, {.seed = "3"}));
    ASSERT_EQ(play_game(campaign, careful_bot(), {turns}).outcome, GameOutcome::turn_limit);
    ASSERT_TRUE(campaign.run(game::Warp{6}));
    const game::LevelState& met = campaign.state().here();
    if (!first_met) first_met = met;
    EXPECT_TRUE(met.level == first_met->level && met.wares == first_met->wares) << turns;
    EXPECT_TRUE(met.level.maze == fresh.maze && met.level.features == fresh.features) << turns;
    EXPECT_TRUE(or_throw(world.make_level("3", 6, "")) == fresh) << turns;
  }
}

TEST(WholeGames, TheRecklessBotIsWiped) {
  int wipes = 0;
  for (int seed = 1; seed <= 3; ++seed) {
    Campaign campaign = new_game(seed);
    const GameRecord record = play_game(campaign, reckless_bot());
    wipes += record.outcome == GameOutcome::wiped && !record.wipes.at(0).killer.empty() ? 1 : 0;
  }
  EXPECT_GE(wipes, 2);
}

TEST(WholeGames, AGameGoesOnAfterTheWipesThatAreAllowed) {
  Campaign campaign = new_game(1);
  const GameRecord record = play_game(campaign, reckless_bot(), {.wipes = 2});
  EXPECT_EQ(record.outcome, GameOutcome::wiped);
  EXPECT_EQ(record.wipes.size(), 3);
}

TEST(WholeGames, TheBotIsNotSwayedByTheDiceToCome) {
  Campaign campaign = new_game(1);
  Random other{7};
  int rounds = 0;
  play_game(campaign, careful_bot(), {600}, [&](const game::Command&, const Campaign& real) {
    if (!real.state().fight) return;
    ++rounds;
    game::State altered = real.state();
    altered.streams.fight = Random{other.bits()};
    EXPECT_TRUE(careful_bot()(real) == careful_bot()({real.content(), altered}));
  });
  EXPECT_GT(rounds, 0);
}

TEST(WholeGames, ABotThatGetsNowhereIsStuck) {
  Campaign campaign = new_game(1);
  EXPECT_EQ(play_game(campaign, [](game::Situation) { return game::Descend{}; }).outcome, GameOutcome::stuck);
}

TEST(WholeGames, TheBotIsNotSwayedByWhatThePartyHasNotSeen) {
  const Campaign real = or_throw(Campaign::quick_start(shipped_world(), {.seed = "1"}));
  game::State altered = real.state();
  game::LevelState& here = altered.here();
  for (const Cell cell : here.level.maze.floor_cells()) {
    if (here.knowledge.has_explored(cell)) continue;
    here.level.features.clear(cell);
    here.level.features.add(cell, StairsDown{});
    here.level.features.add(cell, Hazard{});
  }
  for (const Bot& bot : {careful_bot(), novice_bot(), reckless_bot()}) {
    EXPECT_TRUE(Bot{bot}(real) == Bot{bot}({real.content(), altered}));
  }
}

TEST(Report, ShowsWhereAndByWhatPartiesAreWiped) {
  const std::vector<GameRecord> games{{.seed = "a",
                                       .outcome = GameOutcome::wiped,
                                       .depth = 1,
                                       .wipes = {{1, "emu"}},
                                       .run_stats = {.deepest = 1},
                                       .arrivals = {{1, {15, 70}}},
                                       .fight_rounds = {2, 9, 3}},
                                      {.seed = "b", .outcome = GameOutcome::stuck}};
  EXPECT_THAT(text_report(games),
              AllOf(HasSubstr("wiped           1   50.0%"), HasSubstr("seeds b"), HasSubstr("3 a fight"),
                    HasSubstr("    1       1   1.5     70    -     1 100.0%  emu 1")));
}

class Subcommands : public testing::Test {
 public:
  std::string place(const char* name) const { return utf8_of(folder.path() / name); }
  std::string printed() { return std::exchange(results, {}).str(); }

  const game::World& world = shipped_world();
  ScratchFolder folder;
  std::ostringstream results;
  std::ostringstream messages;
  SimConsole console{results, messages};
};

TEST_F(Subcommands, PlayReplayAndInspectAgreeOnTheHash) {
  ASSERT_EQ(play(world,
                 {.seeds = "1..2",
                  .max_turns = 900,
                  .record_folder = place("games"),
                  .save_file = place("last.json"),
                  .json_lines = true},
                 console),
            exit_done);
  const std::string lines = printed();
  EXPECT_THAT(lines, testing::StartsWith(R"({"seed": "1", "outcome": )"));
  const std::string last_hash = lines.substr(lines.rfind(": \"") + 3, 16);

  EXPECT_EQ(replay(world, {place("games/seed-1.json"), place("games/seed-2.json")}, console), exit_done);
  EXPECT_THAT(printed(), HasSubstr(last_hash));
  EXPECT_EQ(inspect(world, place("last.json"), console), exit_done);
  EXPECT_THAT(printed(), AllOf(HasSubstr(R"({"version": 3, "seed": "2")"), HasSubstr(last_hash)));
  EXPECT_EQ(messages.str(), "");
}

TEST_F(Subcommands, TheSampleCampaignIsWonAndItsReplayHolds) {
  // The bot wins most games, so this fails only if the balance is far off.
  constexpr int most_seeds = 12;
  int seed = 0;
  bool won = false;
  while (!won && seed < most_seeds) {
    play(world,
         {.seeds = std::to_string(++seed),
          .record_folder = place("games"),
          .json_lines = true,
          .campaign_file = utf8_of(source_root() / "levels/campaigns/sunken_bell")},
         console);
    won = printed().find(R"("outcome": "won", "deepest": 4)") != std::string::npos;
  }
  EXPECT_TRUE(won);
  EXPECT_EQ(replay(world, {place(fmt::format("games/seed-{}.json", seed).c_str())}, console), exit_done);
  EXPECT_EQ(messages.str(), "");
}

TEST_F(Subcommands, TheDryWellIsWon) {
  // The bot wins most games, so this fails only if the adventure is broken or its balance is far off.
  constexpr int most_seeds = 8;
  bool won = false;
  for (int seed = 1; seed <= most_seeds && !won; ++seed) {
    play(world,
         {.seeds = std::to_string(seed),
          .json_lines = true,
          .campaign_file = utf8_of(source_root() / "levels/campaigns/dry_well")},
         console);
    won = printed().find(R"("outcome": "won", "deepest": 3)") != std::string::npos;
  }
  EXPECT_TRUE(won);
}

TEST_F(Subcommands, AReplayThatDiffersFailsItsCheckAndAMissingOneIsBadInput) {
  play(world, {.seeds = "1", .max_turns = 5, .record_folder = place("games")}, console);
  std::string text = or_throw(read_file(place("games/seed-1.json")));
  text.replace(text.rfind(": \"") + 3, 16, 16, '0');
  EXPECT_EQ(replay(world, {utf8_of(folder.write("changed.json", text))}, console), exit_check_failed);
  EXPECT_EQ(replay(world, {place("absent.json"), place("changed.json")}, console), exit_bad_input);
  EXPECT_THAT(messages.str(), AllOf(HasSubstr("changed.json: commands["), HasSubstr("absent.json")));
}

TEST_F(Subcommands, InspectingADamagedSaveOffersItsBackup) {
  for (const int turns : {1, 2})
    play(world, {.seeds = "1", .max_turns = turns, .save_file = place("s.json")}, console);
  folder.write("s.json", "{");
  EXPECT_THAT(error_of(catching([&] { inspect(world, place("s.json"), console); })), HasSubstr("s.json.bak"));
}

TEST_F(Subcommands, TheDifficultyAndHandicapsReachTheGame) {
  const auto line_with = [&](const char* difficulty, Handicaps without) {
    play(world,
         {.seeds = "1", .max_turns = 600, .json_lines = true, .difficulty = difficulty, .without = without},
         console);
    return printed();
  };
  const std::string plain = line_with("", {});
  EXPECT_EQ(line_with("normal", {}), plain);
  EXPECT_NE(line_with("gentle", {}), plain);
  EXPECT_THAT(plain, HasSubstr("skill:"));
  EXPECT_THAT(line_with("", {Handicap::skills}),
              AllOf(HasSubstr("attack"), testing::Not(HasSubstr("skill:"))));
  EXPECT_THAT(error_of(catching([&] { line_with("cruel", {}); })),
              HasSubstr("gentle, normal, hard, found 'cruel'"));
}

TEST_F(Subcommands, PartyFilesAreChecked) {
  Warnings warnings;
  const auto fault_in = [&](const std::string& heroes) {
    const auto file =
        folder.write("p.json", R"({"format": "delvewick-party", "version": 1, "heroes": [)" + heroes + "]}");
    return error_of(load_party(world.content, file, warnings));
  };
  EXPECT_THAT(fault_in(""), HasSubstr("expected 1 to 6 heroes"));
  EXPECT_THAT(fault_in(R"({"ready": "pip", "becomes": "bard"})"), HasSubstr("heroes[0].becomes"));
  EXPECT_THAT(fault_in(R"({"ready": "pip", "path": "reaver"})"),
              AllOf(HasSubstr("heroes[0].path"), HasSubstr("thief")));
  EXPECT_EQ(fault_in(R"({"ready": "pip", "becomes": "fighter", "path": "reaver"})"), "");

  const std::vector<std::filesystem::path> shipped = files_in(source_root() / "tools/sim/parties", ".json");
  ASSERT_FALSE(shipped.empty());
  for (const auto& file : shipped) EXPECT_EQ(error_of(load_party(world.content, file, warnings)), "");
  const PartyPlan first_version =
      or_throw(load_party(world.content, source_root() / "tests/formats/party_version_1.json", warnings));
  EXPECT_EQ(first_version.heroes.at(1).name, "Ada");
  EXPECT_THAT(warnings, IsEmpty());
}

}  // namespace
}  // namespace delvewick::sim
