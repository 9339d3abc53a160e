#pragma once

#include <atomic>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/bots/bot_game.h"
#include "game/designer/playtest/stuck_party.h"

namespace delvewick::designer {

struct Death {
  int depth = 0;
  Cell cell;
  /// Otherwise one hero fell.
  bool is_wipe = false;
  /// For a wipe, the id of a monster or a trap.
  std::string killer;
};

/// What a party found on one drawn floor.
struct FloorFinds {
  Grid<bool> explored;
  /// As `Maze::built_edges` names them.
  std::set<EdgeId> secret_doors;
  std::set<Cell> chests;
};

/// One bot's game of an adventure.
struct BotTrial {
  sim::BotKind bot = sim::BotKind::careful;
  sim::GameRecord record;
  std::vector<Death> deaths;
  /// By depth.
  std::map<int, FloorFinds> finds;
  /// Set if it neither won, nor lost, nor came to an ending.
  std::optional<StuckParty> stuck;
};

/// Plays until the game ends, the party falls, or it gets no farther. The adventure need not pass the check.
/// Once `stop` is set, the result means nothing.
Result<BotTrial> play_bot_trial(const game::World& world,
                                const std::shared_ptr<const game::DungeonPlan>& plan, sim::BotKind bot,
                                const std::string& seed, const std::atomic<bool>& stop);

}  // namespace delvewick::designer
