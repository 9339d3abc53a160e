#include <gmock/gmock.h>

#include "game/bots/bot_game.h"
#include "game/rules/queries/puzzle_rooms.h"
#include "tests/support/drawn_puzzle.h"
#include "tests/support/results.h"
#include "tests/tools/sim/shipped_world.h"

namespace delvewick::sim {
namespace {

TEST(Puzzling, EveryBotSolvesEveryKindOfRoomUnhurtToGetItsKey) {
  for (DrawnLevel room : puzzle_rooms()) {
    const Puzzle puzzle = room.level.puzzles[0];
    room.level.features.remove<Chest>(puzzle.goal);
    room.level.features.add(puzzle.goal, Key{{"iron"}});
    for (const Bot& bot : {careful_bot(), novice_bot(), reckless_bot()}) {
      game::Campaign campaign =
          or_throw(game::Campaign::on_level(shipped_world(), {.seed = "1"}, room.level));
      const game::State& state = campaign.state();
      for (int commands = 0; commands < 100 && state.here().progress.keys.empty(); ++commands) {
        const game::Outcome events = campaign.run(bot(campaign).value());
        for (const game::Event& event : events.value()) EXPECT_FALSE(is<game::Damaged>(event));
      }
      EXPECT_TRUE(state.here().progress.keys.contains({"iron"})) << name_of(puzzle.family);
    }
  }
}

}  // namespace

}  // namespace delvewick::sim
