#pragma once

#include "engine/puzzles/situations.h"

namespace delvewick::puzzle {

struct Pruned {
  bool has_removed_any = false;
  /// The situations that it searched.
  int work = 0;
};

/// Takes out every part without which the room is as sound and as long: levers, plates, mirrors, gates (tried
/// as a railing and as an opening), rough ground, and the railings of ice and of a sentinel's room.
/// `situations` is scratch space.
Pruned prune(Board& board, Situations& situations);

/// For rooms with gates. Takes out the railings that only lengthen the walk, and opens the chambers that
/// nobody could enter. The graph of situations stays as it is.
void clear_needless_railings(Board& board, Situations& situations);

Edges gates_of(const Board& board);
/// Leaves a railing in the place of any gates on these edges.
void remove_gates(Board& board, Edges edges);

}  // namespace delvewick::puzzle
