#pragma once

#include <array>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "game/bots/bot.h"
#include "game/campaign/campaign.h"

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

struct Wipe {
  int depth = 0;
  /// The id of a monster or a trap.
  std::string killer;
  bool at_a_boss = false;
};

/// The ids of what the party has met or taken.
struct SeenIds {
  std::set<std::string> monsters;
  std::set<std::string> bosses;
  std::set<std::string> districts;
  std::set<std::string> set_pieces;
  std::set<std::string> relics;
  std::set<std::string> talents;
  std::set<std::string> events;
  std::set<std::string> quests;
  /// The events that every run has, which are not among the `events`.
  std::set<std::string> story;
};

struct SeenList {
  std::string_view name;
  std::set<std::string> SeenIds::* ids;
};
inline constexpr std::array seen_lists{
    SeenList{"monsters", &SeenIds::monsters},   SeenList{"bosses", &SeenIds::bosses},
    SeenList{"districts", &SeenIds::districts}, SeenList{"set_pieces", &SeenIds::set_pieces},
    SeenList{"relics", &SeenIds::relics},       SeenList{"talents", &SeenIds::talents},
    SeenList{"events", &SeenIds::events},       SeenList{"quests", &SeenIds::quests},
    SeenList{"story", &SeenIds::story}};

/// A game ends at the turn, or at the first wipe beyond so many.
struct Limits {
  int turns = default_turn_limit;
  int wipes = 0;
};

struct GameRecord {
  std::string seed;
  GameOutcome outcome = GameOutcome::stuck;
  /// The last that the party was on.
  int depth = 0;
  std::vector<Wipe> wipes;
  game::RunStats run_stats;
  std::uint64_t hash = 0;
  /// The party as it ended.
  int level_tenths = 0;
  std::vector<std::string> classes;
  std::vector<game::Attributes> attributes;

  std::map<int, Arrival> arrivals;
  /// For each ordinary fight, its length and the most ranks that stood in it. A rout is no fight.
  std::vector<int> fight_rounds;
  std::vector<int> fight_ranks;
  /// The length of each boss fight that was won, by depth.
  std::map<int, int> boss_rounds;
  /// How often heroes who could act were given each: "attack", "guard", "spell:mend", "skill:bash" and so on.
  std::map<std::string, int> orders;
  int steps = 0;
  /// Those of them taken with the goal.
  int climb_steps = 0;
  /// How often a stalker was fought, and how often the pursuer caught the party.
  int stalker_fights = 0;
  int times_overtaken = 0;
  SeenIds seen;
  std::set<std::string> quests_finished;
  /// The id of the story's ending, or empty.
  std::string ending;
};

/// Called after each command that was carried out. It may replace the campaign with an equal one.
using Watcher = std::function<void(const game::Command&, game::Campaign&)>;
using Listener = std::function<void(const game::Events&)>;

/// The bot of that kind that suits the game's dungeon.
Bot bot_for(BotKind kind, const game::Campaign& campaign, HeroGoals goals = {}, Handicaps without = {});

/// Plays until the game is won, a limit is reached, or the bot gets nowhere.
GameRecord play_game(game::Campaign& campaign, Bot bot, Limits limits = {}, const Watcher& watcher = {},
                     const Listener& listener = {});

}  // namespace delvewick::sim
