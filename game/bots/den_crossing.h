#pragma once

#include <deque>
#include <optional>
#include <span>

#include "game/rules/model/commands.h"
#include "game/rules/queries/stalkers.h"

namespace delvewick::sim {

/// Gets a bot past stalkers, by playing their rules forward as a player who has learned them would.
class DenCrossing {
 public:
  /// The next command of a crossing that is under way and going as planned.
  std::optional<game::Command> go_on(game::Situation situation);

  /// What the bot wanted to do or, if a stalker would catch it at that, a safe way to the same end. `route`
  /// is the walk that a step belongs to.
  game::Command steer(game::Situation situation, const game::Command& wanted, std::span<const EdgeId> route);

  /// One turn of a plan, and how things stand as it begins.
  struct Move {
    Cell party;
    game::Stalker stalker;
    Direction facing = Direction::north;
    /// With none, the party waits.
    std::optional<Direction> step;
  };

 private:
  std::deque<Move> plan_;
};

}  // namespace delvewick::sim
