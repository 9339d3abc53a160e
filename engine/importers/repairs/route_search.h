#pragma once

#include <limits>
#include <queue>

#include "engine/dungeon/maze.h"

namespace delvewick::importers {

/// A search node: stepping into a cell, or standing on it. The two differ on a teleporter.
struct RouteNode {
  Cell cell;
  bool entering = false;

  friend constexpr auto operator<=>(const RouteNode&, const RouteNode&) = default;
};

/// One link of a route: the node at its other end, and the way walked if it is a step.
struct RouteLink {
  RouteNode other;
  Direction way = Direction::north;
};

/// Dijkstra's search by repair cost. Sources may be added while it runs, so one search can join any number of
/// parts.
class RouteSearch {
 public:
  explicit RouteSearch(const Maze& maze) : marks_{maze.width(), maze.height()} {}

  void add_source(Cell cell) {
    mark({cell}) = {0, std::nullopt};
    queue_.emplace(0, RouteNode{cell});
  }

  /// Offers a way to `node` at this extra cost over `link.other`.
  void offer(RouteNode node, RouteLink link, int cost) {
    ++offers_;
    const int total = mark(link.other).cost + cost;
    if (!marks_.contains(node.cell) || total >= mark(node).cost) return;
    mark(node) = {total, link};
    queue_.emplace(total, node);
  }

  /// The cheapest node that has not yet been returned at its current cost.
  std::optional<RouteNode> next() {
    while (!queue_.empty()) {
      const auto [cost, node] = queue_.top();
      queue_.pop();
      if (cost == mark(node).cost) return node;
    }
    return std::nullopt;
  }

  /// The link towards a source. Returns nullopt at a source or at an unvisited node.
  std::optional<RouteLink> link_of(RouteNode node) const {
    return marks_[node.cell][node.entering ? 1 : 0].link;
  }
  std::size_t offers() const { return offers_; }

 private:
  struct BestRoute {
    int cost = std::numeric_limits<int>::max();
    std::optional<RouteLink> link;
  };
  using Candidate = std::pair<int, RouteNode>;

  BestRoute& mark(RouteNode node) { return marks_[node.cell][node.entering ? 1 : 0]; }

  Grid<std::array<BestRoute, 2>> marks_;
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> queue_;
  std::size_t offers_ = 0;
};

}  // namespace delvewick::importers
