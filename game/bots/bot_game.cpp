#include "game/bots/bot_game.h"

#include "game/bots/recorder.h"
#include "game/campaign/dungeon_plan.h"

namespace delvewick::sim {
namespace {

// Far more than the longest fight or the largest sale takes.
constexpr int most_commands_in_a_turn = 2000;

GameOutcome play_to_the_end(game::Campaign& campaign, Bot& bot, Limits limits, const Watcher& watcher,
                            const Listener& listener, Recorder& recorder) {
  const game::State& state = campaign.state();
  const int earlier_wipes = state.run_stats.wipes;
  for (int commands_this_turn = 0; commands_this_turn < most_commands_in_a_turn; ++commands_this_turn) {
    if (state.ending == game::Ending::won) return GameOutcome::won;
    if (state.ending == game::Ending::lost || state.run_stats.wipes - earlier_wipes > limits.wipes)
      return GameOutcome::wiped;
    const int turn = state.run_stats.turns;
    if (turn >= limits.turns) return GameOutcome::turn_limit;

    const std::optional<game::Command> command = bot(campaign);
    if (!command) break;
    if (is<game::FightRound>(*command) && !why_not(campaign, *command))
      recorder.note_orders(*command->find<game::FightRound>(), state.party);
    const game::Outcome events = campaign.run(*command);
    if (!events) continue;
    recorder.note_events(*events, campaign);
    if (listener) listener(*events);
    if (watcher) watcher(*command, campaign);
    if (state.run_stats.turns != turn) commands_this_turn = 0;
  }
  return GameOutcome::stuck;
}

}  // namespace

Bot bot_for(BotKind kind, const game::Campaign& campaign, HeroGoals goals, Handicaps without) {
  const DungeonKind dungeon =
      game::campaign_name(campaign.plan().get()) ? DungeonKind::adventure : DungeonKind::generated;
  if (kind == BotKind::reckless) return reckless_bot(without, dungeon);
  return (kind == BotKind::careful ? careful_bot : novice_bot)(std::move(goals), without, dungeon);
}

GameRecord play_game(game::Campaign& campaign, Bot bot, Limits limits, const Watcher& watcher,
                     const Listener& listener) {
  Recorder recorder{campaign};
  const GameOutcome outcome = play_to_the_end(campaign, bot, limits, watcher, listener, recorder);
  return recorder.finish(campaign, outcome);
}

}  // namespace delvewick::sim
