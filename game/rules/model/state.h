#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/core/random.h"
#include "engine/dungeon/knowledge.h"
#include "engine/dungeon/level.h"
#include "game/rules/model/fight.h"
#include "game/rules/model/party.h"
#include "game/rules/model/story_state.h"

// Everything that a game is, as plain data: a save holds exactly this.
namespace delvewick::game {

enum class Mode { standard, classic };
constexpr auto names_of(Mode) { return names("standard", "classic"); }

/// Where the party saw a group that stays put. It may have gone since.
struct Sighting {
  Cell cell;
  MonsterId kind;
  Activity activity = Activity::guarding;

  bool operator==(const Sighting&) const = default;
};

/// A visited level, as the party left it.
struct LevelState {
  Level level;
  Progress progress;
  Knowledge knowledge;
  /// What its traders have for sale.
  std::vector<Item> wares;
  /// Where the goal was taken from. It returns there if the party falls.
  std::optional<Cell> altar;
  /// Cells whose items or chest the party has come to and left.
  std::set<Cell> loot_left;
  std::vector<Sighting> sightings;
  /// The hidden chest that also offers relics, until it is opened.
  std::optional<Cell> relic_chest;
  /// The finale has left its marks here.
  bool is_changed = false;

  bool operator==(const LevelState&) const = default;
};

/// A chest that the party is deciding about.
struct PendingChest {
  int gold = 0;
  std::vector<std::string> items;
  /// The truth, which screens and bots must not show or use.
  std::optional<TrapId> trap;
  bool inspected = false;
  /// The trap that the inspection found. It may have missed one.
  std::optional<TrapId> seen_trap;
  /// The chest on the map, or where a fight's chest is left if the party walks away.
  Cell cell;
  bool on_map = false;

  bool operator==(const PendingChest&) const = default;
};

/// In Classic mode, heroes who lie where they fell until another party finds them.
struct LostParty {
  int depth = 1;
  Cell cell;
  std::vector<Hero> heroes;

  bool operator==(const LostParty&) const = default;
};

/// Kept apart so that, say, one more search does not change the next fight.
struct Streams {
  Random world;
  Random fight;
  Random loot;
  Random growth;

  bool operator==(const Streams&) const = default;
};

/// What follows the party across the level that it is on.
struct Pursuit {
  /// Where it is, or will come in.
  Cell cell;
  /// Turns until it comes, or moves on.
  int wait = 0;
  bool has_come = false;

  bool operator==(const Pursuit&) const = default;
};

struct TakenChallenge {
  ChallengeId id;
  /// As it was when the game began.
  int score_percent = 0;

  bool operator==(const TakenChallenge&) const = default;
};

struct RunStats {
  int turns = 0;
  int deepest = 0;
  int fights = 0;
  int rounds = 0;
  int kills = 0;
  int bosses = 0;
  int deaths = 0;
  int wipes = 0;
  int secrets = 0;
  int gold_found = 0;
  int recruits = 0;
  /// Groups that were driven off with no round fought. They are not among the `fights`.
  int routs = 0;

  bool operator==(const RunStats&) const = default;
};

enum class Ending { won, lost, retired };
constexpr auto names_of(Ending) { return names("won", "lost", "retired"); }

inline constexpr int town_depth = 0;

struct State {
  std::string seed;
  Mode mode = Mode::standard;
  DifficultyId difficulty;
  std::vector<TakenChallenge> challenges;
  /// The preset that lays out every level; empty for each theme's own.
  std::string preset;

  Party party;
  /// The heroes who wait in town.
  std::vector<Hero> roster;
  std::vector<LostParty> lost_parties;

  int depth = town_depth;
  Cell cell;
  Direction facing = Direction::north;
  std::map<int, LevelState> levels;
  /// The waystones that link to town, by depth.
  std::map<int, Cell> waystones;

  /// Grows with each step through a dangerous zone, until wanderers come.
  int danger = 0;
  /// Turns left in which no wanderers come.
  int calm_turns = 0;
  /// Turns, or rounds, for which a trap or a fall still holds the party.
  int held_turns = 0;
  std::optional<Pursuit> pursuit;

  std::optional<Fight> fight;
  std::optional<PendingChest> chest;
  std::optional<Ending> ending;
  StoryState story;

  Streams streams;
  RunStats run_stats;
  /// The designer's tools or a deep start were used, so the game does not enter the hall of fame.
  bool workbench_used = false;

  /// The level that the party is on. Not for use in town.
  LevelState& here() { return levels.at(depth); }
  const LevelState& here() const { return levels.at(depth); }
  bool operator==(const State&) const = default;
};

/// Which commands the game is waiting for.
enum class Phase { town, exploring, fighting, chest, ended, event };
constexpr auto names_of(Phase) { return names("town", "exploring", "fighting", "chest", "ended", "event"); }

inline Phase phase_of(const State& state) {
  if (state.ending) return Phase::ended;
  if (state.fight) return Phase::fighting;
  if (state.chest) return Phase::chest;
  if (state.story.open && !state.story.open->is_fighting) return Phase::event;
  return state.depth == town_depth ? Phase::town : Phase::exploring;
}

}  // namespace delvewick::game
