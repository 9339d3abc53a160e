#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/generator/draft/draft.h"
#include "engine/generator/phases/frontier.h"

namespace delvewick::generator {

/// A corridor that is not dug yet. It leaves a site by a new door, and ends at the first floor that it joins.
struct Tunnel {
  /// From the step out of the site to the step into the old floor. There is only one where two sites abut.
  std::vector<EdgeId> steps;

  EdgeId door() const { return steps.front(); }
  EdgeId mouth() const { return steps.back(); }
  Cell end() const { return mouth().cell + mouth().side; }
  int length() const { return static_cast<int>(steps.size()); }
};

/// Finds corridors with A*. Rock of random hardness makes them wind. Joining a corridor costs less than a new
/// door, which makes junctions and keeps doors few.
class Tunneller {
 public:
  Tunneller(const Draft& draft, const LevelSpec& spec, Random& random);

  /// Whether a tunnel of so many steps may end on this floor cell.
  using EndTest = std::function<bool(Cell, int)>;

  /// It heads for `towards`, but takes any end that it meets on the way.
  std::optional<Tunnel> find(int from, const Area& towards, int most_cells, const EndTest& may_end);

 private:
  struct SearchNode {
    /// The last search that visited this node. A node from an older search counts as unvisited.
    int search = 0;
    int cost = 0;
    int steps = 0;
    Direction entered_by = Direction::north;
    bool settled = false;
  };
  struct Search {
    int from;
    Area towards;
    int most_cells;
    const EndTest& may_end;
  };

  std::optional<int> door_cost(EdgeId doorway) const;
  void offer(const Search& search, EdgeId step, const SearchNode& before);
  Tunnel trace_back(int from, Cell end) const;

  const Draft& draft_;
  Area bounds_;
  int turn_cost_;
  int straight_cost_;
  int hug_cost_;
  Grid<std::uint8_t> hardness_;
  Grid<SearchNode> marks_;
  int searches_ = 0;
  Frontier frontier_;
};

/// Digs it, as part of that sector.
void dig_tunnel(Draft& draft, const Tunnel& tunnel, int sector);

/// The steps from one box to the other as the crow flies, which is 1 if they abut.
int gap_between(const Area& one, const Area& other);

}  // namespace delvewick::generator
