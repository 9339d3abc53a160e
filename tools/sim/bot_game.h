#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "game/campaign/campaign.h"
#include "tools/sim/bots/bot.h"

namespace delvewick::sim {

enum class GameOutcome { won, wiped, turn_limit, stuck };
constexpr auto names_of(GameOutcome) { return names("won", "wiped", "turn_limit", "stuck"); }

inline constexpr int default_turn_limit = 100'000;

/// The party as it first comes to a depth.
struct Arrival {
  /// The mean over its heroes.
  int level_tenths = 0;
  int gold = 0;
};

struct GameRecord {
  std::string seed;
  GameOutcome outcome = GameOutcome::stuck;
  /// Where it ended and, for a wipe, the monster or trap that did it.
  int depth = 0;
  std::string killer;
  game::RunStats run_stats;
  std::uint64_t hash = 0;
  /// The party as it ended.
  int level_tenths = 0;
  std::vector<std::string> classes;

  std::map<int, Arrival> arrivals;
  /// The length of each ordinary fight.
  std::vector<int> fight_rounds;
  /// The length of each boss fight that was won, by depth.
  std::map<int, int> boss_rounds;
};

/// Called after each command that was carried out. It may replace the campaign with an equal one.
using Watcher = std::function<void(const game::Command&, game::Campaign&)>;

/// Plays until the game is won, the party's first wipe, the turn limit, or the bot gets nowhere.
GameRecord play_game(game::Campaign& campaign, Bot bot, int turn_limit = default_turn_limit,
                     const Watcher& watcher = {});

}  // namespace delvewick::sim
