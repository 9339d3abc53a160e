#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/dungeon/puzzle_board.h"

namespace delvewick::puzzle {

inline constexpr int no_way = 1'000'000;
/// A chance of 100%. Chances are whole numbers, so that a room has the same grade on every system.
inline constexpr std::uint64_t certain = std::uint64_t{100} << 40;

/// The graph of a board's situations, on which grades are defined. A situation is a setting of the parts with
/// the cells that the party can reach by plain steps. One graph serves for many boards in turn, and keeps its
/// memory. It is not for rooms of clues.
class Situations {
 public:
  Situations();

  /// The board may lack a goal.
  void explore(const Board& board);

  int count() const { return static_cast<int>(nodes_.size()); }
  /// Every spot that the party can stand on.
  Spots entered() const;

  /// The spots among `candidates` that take the most moves to reach, up to `most`, were each the goal.
  struct Farthest {
    int moves = -1;
    Spots spots = 0;
  };
  Farthest farthest(Spots candidates, int most) const;

  // The rest need a goal.
  /// The fewest of any solution, or `no_way`.
  int moves() const;
  int reversals();
  /// How many situations lead to no solution, or not back to the entrance.
  int stuck();
  /// The chance that even choices among the next situations win within that many moves.
  std::uint64_t random_share(int limit);
  /// Equal for two rooms with the same graph, however they are drawn.
  std::uint64_t logic() const;

 private:
  struct Node {
    Spots cells = 0;
    /// The spots that its slides cross, or that it can step on before the sentinel answers.
    Spots brushed = 0;
    PuzzleSetting setting = 0;
    int depth = 0;
    /// The node before it that has the same setting.
    int sibling = -1;
    int first_link = 0;
    int end_of_links = 0;
  };
  struct Link {
    int from = 0;
    int to = 0;
  };

  int node_for(BoardState state, int depth);
  Spots calm_spots(Spot sentinel) const;
  void link(int from, const BoardOutcome& outcome);
  void link_uses(int from);
  void link_slides(int from);
  void link_chases(int from);
  bool is_won(const Node& node) const { return (node.cells & goal_) != 0; }
  std::span<const Link> links_of(const Node& node) const;
  template <class Cost>
  void find_costs_to(Spots spots, const Cost& cost);

  const Board* board_ = nullptr;
  Spots goal_ = 0;
  Spots parts_ = 0;
  std::vector<Node> nodes_;
  std::vector<Link> links_;
  std::array<int, setting_count> newest_{};
  std::vector<int> costs_;
  std::vector<int> notes_;
  std::vector<std::uint64_t> shares_;
};

}  // namespace delvewick::puzzle
