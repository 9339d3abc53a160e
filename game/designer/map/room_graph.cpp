#include "game/designer/map/room_graph.h"

#include <optional>

#include "engine/dungeon/shape.h"

namespace delvewick::designer {
namespace {

/// Rooms and passage cells as the nodes of a graph, searched breadth first.
class SpanningTree {
 public:
  explicit SpanningTree(const Level& level) : maze_{level.maze}, numbers_{maze_.width(), maze_.height()} {
    for (const Cell cell : maze_.area()) numbers_[cell] = cell.y * maze_.width() + cell.x;
    for (int room = 0; room < std::ssize(level.rooms); ++room) {
      for (const Cell cell : level.rooms[room]) numbers_[cell] = maze_.area().size() + room;
    }
    nodes_.resize(maze_.area().size() + level.rooms.size());
    const std::vector<Cell> floors = maze_.floor_cells();
    for (const Cell cell : floors) {
      for (const Direction side : directions) {
        if (joins_nodes({cell, side})) node_at(cell).ways_out.push_back({cell, side});
      }
    }
    grow_from(arrival(level));
    for (const Cell cell : floors) grow_from(cell);
  }

  bool closes_loop(EdgeId id) {
    return joins_nodes(id) && node_at(id.cell).way_home != id &&
           node_at(maze_.beyond(id)).way_home != maze_.reversed(id);
  }

  /// Adds the way from a cell towards the root, as far as the first node that is already drawn.
  void climb(Cell from, std::vector<EdgeId>& steps) {
    for (Node* node = &node_at(from); !std::exchange(node->is_drawn, true) && node->way_home;
         node = &node_at(maze_.beyond(*node->way_home))) {
      steps.push_back(*node->way_home);
    }
  }

 private:
  struct Node {
    std::vector<EdgeId> ways_out;
    std::optional<EdgeId> way_home;
    bool is_reached = false;
    bool is_drawn = false;
  };

  Node& node_at(Cell cell) { return nodes_[numbers_[cell]]; }

  bool joins_nodes(EdgeId id) const {
    return !is_plain_wall(maze_.edge(id)) && numbers_[id.cell] != numbers_[maze_.beyond(id)];
  }

  void grow_from(Cell root) {
    if (std::exchange(node_at(root).is_reached, true)) return;
    std::vector<Cell> waiting{root};
    for (std::size_t next = 0; next < waiting.size(); ++next) {
      for (const EdgeId step : node_at(waiting[next]).ways_out) {
        Node& beyond = node_at(maze_.beyond(step));
        if (std::exchange(beyond.is_reached, true)) continue;
        beyond.way_home = maze_.reversed(step);
        waiting.push_back(maze_.beyond(step));
      }
    }
  }

  const Maze& maze_;
  Grid<int> numbers_;
  std::vector<Node> nodes_;
};

}  // namespace

RoomGraph room_graph_of(const Level& level) {
  SpanningTree spanning_tree{level};
  RoomGraph room_graph;
  for (const Area& room : level.rooms) spanning_tree.climb({room.x, room.y}, room_graph.tree);
  if (const auto goal = goal_of(level)) spanning_tree.climb(*goal, room_graph.tree);
  for (const Cell cell : level.maze.floor_cells()) {
    for (const EdgeId id : {EdgeId{cell, Direction::east}, EdgeId{cell, Direction::south}}) {
      if (!spanning_tree.closes_loop(id)) continue;
      std::vector<EdgeId>& loop = room_graph.loops.emplace_back(1, id);
      spanning_tree.climb(cell, loop);
      spanning_tree.climb(level.maze.beyond(id), loop);
    }
  }
  return room_graph;
}

}  // namespace delvewick::designer
