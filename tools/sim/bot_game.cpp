#include "tools/sim/bot_game.h"

#include "game/campaign/save_file.h"

namespace delvewick::sim {
namespace {

// Far more than the longest fight or the largest sale takes.
constexpr int most_commands_in_a_turn = 2000;

int mean_level_tenths(const game::Party& party) {
  int levels = 0;
  for (const game::Hero& hero : party.heroes) levels += hero.level;
  return party.heroes.empty() ? 0 : 10 * levels / static_cast<int>(party.heroes.size());
}

void note_event(GameRecord& record, const game::Event& event, const game::State& state) {
  match(
      event,
      [&](const game::Arrived& arrived) {
        record.depth = arrived.depth;
        record.arrivals.try_emplace(arrived.depth, Arrival{mean_level_tenths(state.party), state.party.gold});
      },
      [&](const game::FightEnded& ended) {
        if (!ended.boss) record.fight_rounds.push_back(ended.rounds);
        if (ended.boss && ended.result == game::FightResult::won)
          record.boss_rounds[record.depth] = ended.rounds;
      },
      [&](const game::PartyWiped& wiped) { record.killer = wiped.killer; }, [](const auto&) {});
}

GameOutcome play_to_the_end(game::Campaign& campaign, Bot& bot, int turn_limit, const Watcher& watcher,
                            GameRecord& record) {
  const game::State& state = campaign.state();
  const int earlier_wipes = state.run_stats.wipes;
  for (int commands_this_turn = 0; commands_this_turn < most_commands_in_a_turn; ++commands_this_turn) {
    if (state.ending == game::Ending::won) return GameOutcome::won;
    if (state.run_stats.wipes > earlier_wipes) return GameOutcome::wiped;
    const int turn = state.run_stats.turns;
    if (turn >= turn_limit) return GameOutcome::turn_limit;

    const std::optional<game::Command> command = bot(campaign);
    if (!command) break;
    const game::Outcome events = campaign.run(*command);
    if (!events) continue;
    for (const game::Event& event : *events) note_event(record, event, state);
    if (watcher) watcher(*command, campaign);
    if (state.run_stats.turns != turn) commands_this_turn = 0;
  }
  return GameOutcome::stuck;
}

}  // namespace

GameRecord play_game(game::Campaign& campaign, Bot bot, int turn_limit, const Watcher& watcher) {
  const game::State& state = campaign.state();
  GameRecord record{.seed = state.seed, .depth = state.depth};
  record.outcome = play_to_the_end(campaign, bot, turn_limit, watcher, record);
  record.run_stats = state.run_stats;
  record.hash = state_hash(campaign);
  record.level_tenths = mean_level_tenths(state.party);
  for (const game::Hero& hero : state.party.heroes) record.classes.push_back(hero.hero_class.name);
  return record;
}

}  // namespace delvewick::sim
