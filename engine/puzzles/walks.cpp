#include "engine/puzzles/walks.h"

#include <algorithm>

#include "engine/dungeon/puzzle_board_search.h"
#include "engine/puzzles/pruning.h"

namespace delvewick::puzzle {
namespace {

Spots chamber_of(const Board& board, Spot spot) {
  return spot == board.goal ? only(spot) : flood(only(spot), board.open.within(~only(board.goal)));
}

class WalkShortener {
 public:
  WalkShortener(Board& board, int enough) : board_{board}, enough_{enough}, steps_{plain_steps_of(board)} {}

  void move_part(int sign) {
    const Spots places =
        chamber_of(board_, board_.parts[sign]) & ~part_spots(board_) & ~only(board_.entrance);
    for_each_spot(places, [&](Spot spot) {
      Board moved = board_;
      moved.parts[sign] = spot;
      keep_if_shorter(moved);
    });
  }

  /// `gates` are those of one sign and one sense.
  void move_gates(std::array<Edges, puzzle_signs> Board::* gates, int sign) {
    for_each_edge((board_.*gates)[sign], [&](Spot spot, Direction side) {
      const Spots both = chamber_of(board_, spot) | chamber_of(board_, next_to(spot, side));
      const Board before = board_;
      for_each_edge(board_.inner.within(both).without(board_.open | gates_of(board_)), [&](Spot to,
                                                                                           Direction way) {
        Board moved = before;
        (moved.*gates)[sign] = (before.*gates)[sign].without(Edges::one(spot, side)) | Edges::one(to, way);
        keep_if_shorter(moved);
      });
    });
  }

 private:
  void keep_if_shorter(const Board& moved) {
    if (steps_ <= enough_) return;
    const int steps = plain_steps_of(moved);
    if (steps >= steps_) return;
    steps_ = steps;
    board_ = moved;
  }

  Board& board_;
  int enough_;
  int steps_;
};

}  // namespace

int plain_steps_of(const Board& board) {
  const auto solution = best_solution(board, {board.entrance, board.start});
  return solution ? static_cast<int>(std::ranges::count(*solution, false, &BoardStep::is_move)) : no_way;
}

void shorten_walk(Board& board, int enough) {
  WalkShortener shortener{board, enough};
  for (int sign = 0; sign < puzzle_signs; ++sign) {
    // A mirror's place is part of the logic.
    if (board.parts[sign] != no_spot && board.family != PuzzleFamily::mirrors) shortener.move_part(sign);
  }
  for (int sign = 0; sign < puzzle_signs; ++sign) {
    shortener.move_gates(&Board::when_on, sign);
    shortener.move_gates(&Board::when_off, sign);
  }
}

}  // namespace delvewick::puzzle
