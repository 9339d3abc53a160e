#pragma once

#include "engine/importers/repairs/reach_tracker.h"

namespace delvewick::importers {

/// The cost of letting this step through, measured as damage to the author's design. 0 if it is already
/// possible.
int cost_of(const Maze& maze, EdgeId step, const Progress& held, Secrets secrets);
/// The cost of removing a teleporter so that its cell can be crossed: about the same as a long tunnel.
inline constexpr int cost_of_removing_teleporter = 400;

/// Makes a repair's changes, and keeps the list of them.
class LevelEditor {
 public:
  explicit LevelEditor(Level& level) : level_{level} {}

  const Level& level() const { return level_; }
  const std::vector<std::string>& changes() const { return changes_; }
  void note(std::string_view change, Cell cell);

  std::size_t steps_tried() const { return steps_tried_; }
  void count_steps(std::size_t steps) { steps_tried_ += steps; }

  void add(Cell cell, FeatureKind kind, std::string_view change);
  template <class Kind>
  void remove(Cell cell, std::string_view change) {
    level_.features.remove<Kind>(cell);
    note(change, cell);
  }
  template <class Kind>
  void move(Cell from, Cell to, const std::string& name) {
    const Kind kind = *level_.features.find<Kind>(from);
    level_.features.remove<Kind>(from);
    add(to, kind, "moved " + name + " from " + words_for(from) + " to lie");
  }
  void rebuild(EdgeId id, Edge edge, std::string_view change);
  /// Makes the least changes to one edge, and to the rock beyond it, that let the step through.
  void let_through(EdgeId step, const Progress& held, Secrets secrets);

 private:
  void ease(EdgeId step);
  void dig(EdgeId step);

  Level& level_;
  /// The cell last dug, until the tunnel breaks through from it.
  std::optional<Cell> tunnel_end_;
  std::vector<std::string> changes_;
  std::size_t steps_tried_ = 0;
};

}  // namespace delvewick::importers
