#pragma once

#include <optional>
#include <vector>

#include "game/rules/model/situation.h"

// How stalkers move. The rules, the map and the bots all play their turns through `stalk`.
namespace delvewick::game {

/// A stalker as the rules move it. It rolls no dice, so a copy can be played forward to see what it will do.
struct Stalker {
  MonsterId kind;
  StalkRule rule = StalkRule::charge;
  Cell cell;
  Direction facing = Direction::south;
  Den den;

  bool operator==(const Stalker&) const = default;
};

/// Nothing for an ordinary group.
std::optional<Stalker> as_stalker(const Content& content, const MonsterGroup& group);

/// Those of this level that the party has met. It can hear them from anywhere, so it always knows where they
/// are.
std::vector<Stalker> known_stalkers(Situation situation);

/// False once a trap holds it, and during the finale, which it hides from.
bool is_prowling(Situation situation, const Stalker& stalker);

/// The known, prowling stalker whose den takes in the cell.
std::optional<Stalker> stalker_prowling_at(Situation situation, Cell cell);

/// Whether a cell is in the den of a stalker that is still on the level.
bool is_in_a_den(const Level& level, Cell cell);

/// Whether the party is fighting a stalker.
bool fights_stalker(const State& state);

/// Whether a party that faces that way has the cell in the quarter ahead of it.
bool is_watching(Cell party, Direction facing, Cell cell);

enum class StalkResult { nothing, warns, misses, catches, snared };

/// Plays one turn of the stalker's, after the party's own.
StalkResult stalk(const LevelState& here, Stalker& stalker, Cell party, Direction party_facing);

/// What the map shows of a stalker's next turns.
struct StalkForecast {
  /// The cells that it will walk through, nearest first. For one that creeps, if the party looks away.
  std::vector<Cell> steps;
  /// The cells on which the move that it has warned of will catch the party.
  std::vector<Cell> struck;
};
StalkForecast forecast_of(Situation situation, const Stalker& stalker);

}  // namespace delvewick::game
