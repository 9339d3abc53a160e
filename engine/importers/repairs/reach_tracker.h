#pragma once

#include <map>
#include <string>

#include "engine/dungeon/passage.h"

namespace delvewick::importers {

/// Tracks where a party can certainly get from its arrival, taking every key and switch on the way. It never
/// relies on forcing a lock or on crossing a teleporter before it wakes. The level may be opened up during
/// the search; each cell is still visited only once.
class ReachTracker {
 public:
  ReachTracker(const Level& level, Secrets secrets);

  Secrets secrets() const { return secrets_; }
  bool stands_on(Cell cell) const { return visits_.value_or(cell, VisitState::none) == VisitState::stood; }
  /// Whether the party sets foot there, if only to be teleported away.
  bool touches(Cell cell) const { return visits_.value_or(cell, VisitState::none) != VisitState::none; }
  /// The cells stood on, in the order found.
  const std::vector<Cell>& cells() const { return cells_; }
  const Progress& held() const { return held_; }
  std::size_t steps_tried() const { return steps_tried_; }

  /// Continues the search after this edge has changed.
  void edge_changed(EdgeId id);
  /// Continues the search after this cell's features have changed.
  void cell_changed(Cell cell);

 private:
  enum class VisitState : std::uint8_t { none, touched, stood };

  void stand(Cell cell);
  void collect(Cell cell);
  void try_step(EdgeId step);
  void wait_for_switch(std::span<const SwitchId> switches, EdgeId step);
  void spread();

  const Level& level_;
  Secrets secrets_;
  Grid<VisitState> visits_;
  std::vector<Cell> cells_;
  Progress held_;
  /// Tried in order, so that `cells_` runs from near to far.
  std::vector<EdgeId> pending_;
  std::map<KeyId, std::vector<EdgeId>> waiting_for_key_;
  std::map<SwitchId, std::vector<EdgeId>> waiting_for_switch_;
  std::size_t steps_tried_ = 0;
};

/// The keys and switches that locks, gates and teleporters ask for.
Progress wanted_openers(const Level& level);
/// The keys and switches that are needed but are not on the level.
Progress missing_openers(const Level& level);
std::vector<std::string> describe_missing_openers(const Level& level);

/// Puts the entrance on depth 1, otherwise up stairs, in the largest part of the floor.
Cell add_way_up(Level& level);

std::string words_for(Cell cell);

}  // namespace delvewick::importers
