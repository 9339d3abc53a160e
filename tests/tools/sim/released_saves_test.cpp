// These saves were written by version 0.1 as a bot played. Never edit one.

#include <gmock/gmock.h>

#include "game/bots/bot_game.h"
#include "game/campaign/save_file.h"
#include "tests/tools/sim/shipped_world.h"

namespace delvewick::sim {
namespace {

struct ReleasedSave {
  const char* view_input;
  game::Phase phase;
};

class ReleasedSaves : public testing::TestWithParam<ReleasedSave> {
 public:
  void TearDown() override { EXPECT_THAT(warnings, testing::IsEmpty()); }

  std::filesystem::path file =
      source_root() / "tests/formats" / fmt::format("save_version_2_{}.json", GetParam().view_input);
  Warnings warnings;
  game::Campaign campaign = or_throw(game::load_campaign(shipped_world(), file, warnings));
};

INSTANTIATE_TEST_SUITE_P(From, ReleasedSaves,
                         testing::Values(ReleasedSave{"town", game::Phase::town},
                                         ReleasedSave{"fight", game::Phase::fighting},
                                         ReleasedSave{"climb", game::Phase::exploring},
                                         ReleasedSave{"campaign_chest", game::Phase::chest}),
                         [](const auto& each) { return std::string{each.param.view_input}; });

TEST_P(ReleasedSaves, LoseNothingWhenSavedAgain) {
  EXPECT_EQ(campaign.phase(), GetParam().phase);
  const ScratchFolder folder;
  const auto again = folder.write("again.json", game::save_text(campaign));
  EXPECT_TRUE(or_throw(game::load_campaign(shipped_world(), again, warnings)).state() == campaign.state());
}

TEST_P(ReleasedSaves, PlayOnToAnEnd) {
  const int turns = campaign.state().run_stats.turns;
  const GameRecord record = play_game(campaign, careful_bot({}));
  EXPECT_THAT(record.outcome, testing::AnyOf(GameOutcome::won, GameOutcome::wiped));
  EXPECT_GT(record.run_stats.turns, turns + 100);
}

}  // namespace
}  // namespace delvewick::sim
