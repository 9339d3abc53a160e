#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/generator/draft/draft.h"
#include "engine/generator/phases/frontier.h"

namespace delvewick::generator {

/// Digs corridors between sites with A*. Rock of random hardness makes them wind. Existing corridors and
/// doors cost less than new ones, which creates junctions and keeps doors few.
class Tunneller {
 public:
  Tunneller(Draft& draft, const LevelSpec& spec, Random& random);

  enum class StartDoor : std::uint8_t { any_door, new_door };

  /// False, with nothing dug, if there is no way or it would take more than `most_cells` of new floor.
  bool join(int from, int to, StartDoor start, int most_cells);

  /// The number of loops, with each site as one node. Valid only once all sites are joined.
  int loops() const { return links_ - cells_ - static_cast<int>(draft_.sites.size()) + 1; }

 private:
  struct SearchNode {
    /// The last search that visited this node. A node from an older search counts as unvisited.
    int search = 0;
    int cost = 0;
    Direction entered_by = Direction::north;
    bool settled = false;
  };

  std::optional<int> door_cost(EdgeId doorway) const;
  int step_cost(EdgeId step, Direction entered_by) const;
  void offer(EdgeId step, int cost, int to);
  std::optional<Cell> search(int from, int to, StartDoor start);

  Draft& draft_;
  Area bounds_;
  int turn_cost_;
  int straight_cost_;
  int hug_cost_;
  Grid<std::uint8_t> hardness_;
  Grid<SearchNode> marks_;
  int searches_ = 0;
  Frontier frontier_;
  int links_ = 0;
  int cells_ = 0;
};

}  // namespace delvewick::generator
