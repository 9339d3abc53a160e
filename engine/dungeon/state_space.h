#pragma once

#include <vector>

#include "engine/dungeon/holdings.h"
#include "engine/dungeon/passage.h"

// The search behind the proof. It runs over regions, not cells.
namespace delvewick {

/// Cells among which a party can always walk freely. A key, a switch or a teleporter is a region alone.
struct Region {
  Cell first;
  /// Its ways out, as a stretch of `Regions::exits`.
  int first_exit = 0;
  int end_of_exits = 0;
  bool is_pickup = false;
};

struct Exit {
  EdgeId step;
  /// The region that it steps into, whether or not the party stays there.
  int into = 0;
  /// Where it leads, if that is the same whatever the party holds or has found.
  std::optional<Cell> sure_end;
};

struct Regions {
  Regions(const Level& level, const Holdings& holdings);

  std::vector<Region> all;
  /// The region of each floor cell.
  Grid<int> at;
  std::vector<Exit> exits;
};

/// The states that play can reach, and the moves between them.
class StateSpace {
 public:
  struct State {
    int region = 0;
    int holdings = 0;
    /// Where the party first stood in this state, and where it had come from.
    Cell cell;
    Cell came_from;
  };

  StateSpace(const Level& level, const Regions& regions, Holdings& holdings, Secrets secrets, int budget);

  /// Adds all that follows from standing on `cell` with those holdings, unless the budget runs out.
  void explore_from(Cell cell, int holdings = 0);

  bool over_budget() const { return over_budget_; }
  /// In the order found.
  const std::vector<State>& states() const { return states_; }
  /// Whether the party has set foot there, if only to be teleported away.
  bool has_touched(Cell cell) const { return touched_[regions_->at[cell]] != 0; }

  /// For each state, the union of `marks` (one for each region) over all the states that it leads to.
  std::vector<std::uint8_t> marks_within_reach(const std::vector<std::uint8_t>& marks) const;

 private:
  /// A move into a state, in a list of such moves.
  struct Move {
    int from = 0;
    int next = 0;
  };
  static constexpr int none = -1;

  int state_at(Cell cell, int holdings, Cell came_from);

  const Level* level_;
  const Regions* regions_;
  Holdings* holdings_;
  Secrets secrets_;
  int budget_;
  bool over_budget_ = false;

  std::vector<State> states_;
  /// The state for each set of holdings and region.
  std::vector<int> numbers_;
  std::vector<int> last_move_into_;
  std::vector<Move> moves_;
  std::vector<std::uint8_t> touched_;
};

}  // namespace delvewick
