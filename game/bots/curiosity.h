#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "game/rules/model/commands.h"
#include "game/rules/model/situation.h"

namespace delvewick::sim {

/// Tries the things of one level's set pieces and events, like a player who does not read the signs. It keeps
/// at a thing for a while if that does something, and comes back once to one that did nothing.
class Curiosity {
 public:
  /// Call it before each choice, so that it sees what its last use did.
  void watch(const game::State& state);

  /// Whether the cell has a thing to try, or to step on.
  bool is_drawn_to(const game::LevelState& here, Cell cell) const;

  /// Turns to a thing on the party's cell, or uses it.
  std::optional<game::Command> try_something(game::Situation situation);

 private:
  /// A thing that changes its look is a new one.
  using Thing = std::tuple<Cell, Direction, std::string>;

  struct Tries {
    int count = 0;
    bool has_worked = false;
    /// Whether the last one did something.
    bool is_promising = false;
    /// How many uses on the level had done something by the last one.
    int changes_seen = 0;
  };

  std::optional<Thing> thing_to_try(const game::LevelState& here, Cell cell) const;

  std::map<Thing, Tries> tries_;
  std::set<Cell> trodden_;
  std::optional<std::pair<Thing, Progress>> last_use_;
  /// The cells of the uses that did something.
  std::vector<Cell> changes_;
};

}  // namespace delvewick::sim
