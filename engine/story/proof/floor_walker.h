#pragma once

#include <map>
#include <memory>
#include <set>
#include <vector>

#include "engine/dungeon/mechanisms.h"

namespace delvewick::story {

/// All that play can change of an authored floor.
struct FloorState {
  Progress progress;
  /// Locks that were forced, or opened from their free side.
  std::set<EdgeId> opened;
  bool knows_secrets = false;
  bool has_waystone = false;

  auto operator<=>(const FloorState&) const = default;
};

/// Something that a party can do which changes more than where it stands, or which it cannot walk back from.
struct FloorExit {
  enum class Kind : std::uint8_t { step, use, unlock, force, search, up, down, pit, goal, boss };
  Kind kind = Kind::step;
  EdgeId from;
  Cell to;
  /// The number of the FloorState after it.
  int state = 0;
  /// The trigger that it runs, if that does more than change the level's flags.
  const Trigger* trigger = nullptr;
};

/// Cells among which the party can walk to and fro without changing anything.
struct FloorPlace {
  /// The first of them, which stands for them all.
  Cell home;
  std::vector<FloorExit> exits;
};

/// Answers where a party can go on one authored floor, and remembers the answers. State 0 is the floor
/// untouched.
class FloorWalker {
 public:
  explicit FloorWalker(const Level& level);

  const Level& level() const { return level_; }
  const FloorState& state(int number) const { return *states_[number]; }
  int number_of(FloorState state);

  /// The state after coming to the cell by stairs or magic.
  int after_arriving(int state, Cell cell);
  const FloorPlace& place_at(int state, Cell cell);

  /// Whether any place that was asked for has the cell, or a teleporter on it was taken.
  bool has_come_to(Cell cell) const { return come_to_.contains(cell); }

 private:
  const Trigger* touch(FloorState& state, const Touch& what) const;
  std::optional<FloorExit> step_across(int state, EdgeId edge);
  void add_side_exits(int state, EdgeId edge, std::vector<FloorExit>& exits);
  void add_cell_exits(int state, Cell cell, std::vector<FloorExit>& exits) const;
  std::set<Cell> cells_around(int state, Cell start);

  Level level_;
  std::map<FloorState, int> numbers_;
  std::vector<const FloorState*> states_;
  std::map<std::pair<int, Cell>, std::shared_ptr<const FloorPlace>> places_;
  std::set<Cell> come_to_;
};

}  // namespace delvewick::story
