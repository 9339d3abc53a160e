#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "engine/dungeon/maze.h"

namespace delvewick {

/// The shortest walks from one cell to every cell that can be reached.
class Paths {
 public:
  /// `leads_to(EdgeId)` returns the optional<Cell> where a step ends, so each caller supplies its own
  /// movement rules.
  template <class StepRule>
  Paths(const Maze& maze, Cell start, const StepRule& leads_to) : marks_{maze.width(), maze.height()} {
    if (!marks_.contains(start)) return;
    marks_[start].distance = 0;
    reached_.push_back(start);
    for (std::size_t next = 0; next < reached_.size(); ++next) {
      const Cell from = reached_[next];
      for (const Direction way : directions) {
        const std::optional<Cell> to = leads_to(EdgeId{from, way});
        if (!to || reaches(*to)) continue;
        marks_[*to] = {marks_[from].distance + 1, {from, way}};
        reached_.push_back(*to);
      }
    }
  }

  bool reaches(Cell cell) const { return marks_.contains(cell) && marks_[cell].distance >= 0; }
  std::optional<int> distance_to(Cell cell) const {
    return reaches(cell) ? std::optional{marks_[cell].distance} : std::nullopt;
  }
  /// Nearest first, starting with the start.
  const std::vector<Cell>& reached() const { return reached_; }

  /// The steps to `goal`; none if it is the start or out of reach.
  std::vector<EdgeId> steps_to(Cell goal) const {
    std::vector<EdgeId> steps;
    for (Cell at = goal; distance_to(at).value_or(0) > 0; at = steps.back().cell) {
      steps.push_back(marks_[at].last_step);
    }
    std::ranges::reverse(steps);
    return steps;
  }

 private:
  struct PathNode {
    int distance = -1;
    EdgeId last_step;
  };

  Grid<PathNode> marks_;
  std::vector<Cell> reached_;
};

}  // namespace delvewick
