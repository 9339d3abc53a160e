#include "engine/puzzles/pruning.h"

#include <utility>

namespace delvewick::puzzle {
namespace {

Board without_part(Board board, int sign) {
  board.parts[sign] = no_spot;
  if (board.family != PuzzleFamily::mirrors) {
    // A lever's gates stay as they began. A plate takes its stone with it.
    const bool stays_on = board.family == PuzzleFamily::levers && has_sign(board.start, sign);
    board.open = board.open | (stays_on ? board.when_on[sign] : board.when_off[sign]);
    board.when_on[sign] = board.when_off[sign] = {};
  }
  board.start &= ~(1 << sign);
  return board;
}

class Pruner {
 public:
  Pruner(Board& board, Situations& situations) : board_{board}, situations_{situations} {
    situations.explore(board);
    moves_ = situations.moves();
  }

  Pruned run() && {
    for (has_changed_ = true; std::exchange(has_changed_, false);) {
      if (board_.family == PuzzleFamily::ice || board_.family == PuzzleFamily::sentinel) {
        try_railings_and_rough();
      } else {
        try_gates_and_parts();
      }
    }
    return result_;
  }

 private:
  bool try_smaller(const Board& smaller) {
    situations_.explore(smaller);
    result_.work += situations_.count();
    if (situations_.moves() != moves_ || situations_.stuck() > 0) return false;
    board_ = smaller;
    has_changed_ = result_.has_removed_any = true;
    return true;
  }

  void try_railings_and_rough() {
    for_each_edge(board_.inner.without(board_.open), [&](Spot spot, Direction side) {
      Board smaller = board_;
      smaller.open = smaller.open | Edges::one(spot, side);
      try_smaller(smaller);
    });
    if (board_.family != PuzzleFamily::ice) return;
    for_each_spot(board_.floor & ~board_.ice & ~only(board_.entrance) & ~only(board_.goal), [&](Spot spot) {
      Board smaller = board_;
      smaller.ice |= only(spot);
      try_smaller(smaller);
    });
  }

  void try_gates_and_parts() {
    for (int sign = 0; sign < puzzle_signs; ++sign) {
      if (board_.parts[sign] != no_spot) try_smaller(without_part(board_, sign));
    }
    for_each_edge(gates_of(board_), [&](Spot spot, Direction side) {
      Board smaller = board_;
      remove_gates(smaller, Edges::one(spot, side));
      if (try_smaller(smaller)) return;
      smaller.open = smaller.open | Edges::one(spot, side);
      try_smaller(smaller);
    });
    for (int sign = 0; sign < puzzle_signs; ++sign) {
      if (board_.receivers[sign].spot == no_spot || !(board_.when_on[sign] | board_.when_off[sign]).empty())
        continue;
      board_.receivers[sign] = {};
      result_.has_removed_any = true;
    }
  }

  Board& board_;
  Situations& situations_;
  int moves_ = 0;
  bool has_changed_ = false;
  Pruned result_;
};

void open_up_chambers(Board& board) {
  const Spots goal = only(board.goal);
  const Edges railings = board.inner.without(gates_of(board));
  for (Spots left = board.floor & ~goal; left != 0;) {
    const Spots chamber = flood(only(first_of(left)), board.open, ~goal);
    board.open = board.open | railings.within(chamber);
    left &= ~chamber;
  }
}

}  // namespace

Pruned prune(Board& board, Situations& situations) { return Pruner{board, situations}.run(); }

void clear_needless_railings(Board& board, Situations& situations) {
  const Spots goal = only(board.goal);
  situations.explore(board);
  Spots entered = situations.entered() & ~goal;
  Spots unseen = board.floor & ~entered & ~goal;
  // They join a chamber one by one, and only on the side by which they join it.
  const Edges their_own = board.inner.without(board.inner.within(~unseen));
  remove_gates(board, their_own);
  board.open = board.open.without(their_own);
  for (Spots next = board.inner.across(entered) & unseen; next != 0;
       next = board.inner.across(entered) & unseen) {
    const Spots piece = flood(only(first_of(next)), board.inner.within(unseen));
    const Spot host = first_of(board.inner.across(piece) & entered);
    board.open = board.open | board.inner.within(piece | only(host));
    entered |= piece;
    unseen &= ~piece;
  }
  open_up_chambers(board);
}

Edges gates_of(const Board& board) {
  Edges gates;
  for (int sign = 0; sign < puzzle_signs; ++sign) gates = gates | board.when_on[sign] | board.when_off[sign];
  return gates;
}

void remove_gates(Board& board, Edges edges) {
  for (int sign = 0; sign < puzzle_signs; ++sign) {
    board.when_on[sign] = board.when_on[sign].without(edges);
    board.when_off[sign] = board.when_off[sign].without(edges);
  }
}

}  // namespace delvewick::puzzle
