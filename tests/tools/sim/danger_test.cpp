#include <gmock/gmock.h>

#include "game/rules/queries/stalkers.h"
#include "tests/game/support/scenario.h"
#include "tools/sim/variety.h"

namespace delvewick::sim {
namespace {

TEST(Dens, TheCarefulBotTakesTheHoardAndCrossesUncaught) {
  for (const std::string_view rule : names_of(game::StalkRule{})) {
    SCOPED_TRACE(rule);
    game::Scenario scene{"    -----------    ",  //
                         "    |. . . . .|    ",  //
                         "-----         -----",  //
                         "|@ . . . . . . . >|",  //
                         "-----         -----",  //
                         "    |. . . . .|    ",  //
                         "    -----------    "};
    scene.define("monsters", "lurker", fmt::format(R"("stalks": "{}")", rule));
    scene.place_group({4, 1}, "lurker").den = Den{{2, 0, 5, 3}, {4, 1}};
    scene.level().features.add({4, 1}, Chest{.gold = 5});
    scene.state.party.gold = 0;
    scene.run(game::Face{Direction::east});
    Bot bot = careful_bot({}, {});
    for (int command = 0; command < 200 && scene.state.depth == 1; ++command) scene.run(bot(scene).value());
    EXPECT_EQ(scene.state.depth, 2);
    EXPECT_EQ(scene.state.party.gold, 5);
    EXPECT_EQ(scene.state.run_stats.fights, 0);
  }
}

TEST(Telltales, TheCarefulBotSearchesWhereItSeesOne) {
  game::Scenario scene{"-----------", "|@ . ^ . >|", "-----------", "|.|        ", "---        "};
  scene.level().maze.set_edge({{0, 0}, Direction::south}, Door{Secret{}});
  Bot bot = careful_bot({}, {});
  for (int command = 0; command < 50 && scene.state.depth == 1; ++command)
    EXPECT_FALSE(scene.run(bot(scene).value()).has<game::TrapSprung>());
  EXPECT_EQ(scene.state.depth, 2);
  EXPECT_EQ(scene.state.run_stats.secrets, 1);
}

TEST(Variety, IsWhatWonGamesShareAndWhatAnyGameMet) {
  const std::vector<GameRecord> games{{.outcome = GameOutcome::won, .seen = {.monsters = {"a", "b", "c"}}},
                                      {.outcome = GameOutcome::won, .seen = {.monsters = {"b", "c", "d"}}},
                                      {.outcome = GameOutcome::wiped, .seen = {.monsters = {"e"}}}};
  EXPECT_THAT(variety_report(games, {.monsters = {"a", "b", "c", "d", "e", "f"}}),
              testing::HasSubstr("monsters    50.0% shared    5 of   6 met (83%)  not f\n"));
}

}  // namespace
}  // namespace delvewick::sim
