#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/geometry.h"
#include "game/bots/bot.h"
#include "game/content/enum_sets.h"
#include "game/designer/adventure/place.h"

// What the bots' games of one adventure come to.
namespace delvewick::designer {

/// Each game is counted under one of the last four.
struct OutcomeCounts {
  int games = 0;
  int won = 0;
  int wiped = 0;
  /// It came to an ending that is no win.
  int lost = 0;
  int stuck = 0;
};

struct EndingCount {
  std::string name;
  bool is_won = true;
  int games = 0;
  std::optional<AdventurePlace> place;
};

struct DeathSpot {
  int wipes = 0;
  int heroes = 0;
  /// The wipes, by the name of what did it.
  std::map<std::string, int> killers;
};

struct FloorReport {
  int arrivals = 0;
  /// The parties' mean levels as they first came, in tenths: their sum, and the least and the most.
  int level_sum = 0;
  int least_level = 0;
  int most_level = 0;
  DeathSpot deaths;
  /// These two are only for a drawn floor, since a generated one is different in each game.
  std::map<Cell, DeathSpot> spots;
  std::vector<Cell> unseen;
};

/// One line of a list, which leads somewhere if it has a place.
struct PlaytestNote {
  std::string words;
  std::optional<AdventurePlace> place;
};

struct PlaytestReport {
  OutcomeCounts all;
  game::EnumArray<sim::BotKind, OutcomeCounts> by_bot;
  /// The length of each game that was won, in rising order.
  std::vector<int> winning_steps;
  std::vector<int> winning_fights;
  std::vector<EndingCount> endings;
  /// From depth 1 down.
  std::vector<FloorReport> floors;
  /// The commonest first.
  std::vector<PlaytestNote> stuck;
  /// What no party came to.
  std::vector<PlaytestNote> unfound;
  /// Why the games could not be played, or empty.
  std::string error;
};

}  // namespace delvewick::designer
