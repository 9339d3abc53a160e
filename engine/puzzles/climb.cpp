#include "engine/puzzles/climb.h"

#include <algorithm>
#include <cstdlib>

#include "engine/dungeon/puzzle_board_search.h"
#include "engine/puzzles/grades.h"
#include "engine/puzzles/pruning.h"
#include "engine/puzzles/walks.h"

namespace delvewick::puzzle {
namespace {

/// In situations searched: under half a second.
constexpr int most_climb_work = 4'000'000;
/// After this much, the search settles for the fewest moves that the grade allows.
constexpr int work_for_ambition = 8'000;
constexpr int work_of_a_change = 4;

// How far a board is from its grade. Each kind of shortfall outweighs all of those below it.
constexpr int miss_for_a_move = 10'000;
constexpr int miss_for_a_fault = 1'000;
constexpr int miss_for_luck = 200;
constexpr int miss_for_polish = 100;

/// The spots that could have a second door: along the outer wall, but in no corner and clear of the beam's
/// fittings.
Spots door_places(const Board& board) {
  const auto between = [&](Direction side) {
    return board.inner.towards(side) & board.inner.towards(opposite(side));
  };
  Spots places = between(Direction::north) ^ between(Direction::east);
  const auto leave_out = [&](SpotSide wall) { places &= wall.spot == no_spot ? places : ~only(wall.spot); };
  leave_out(board.lamp);
  std::ranges::for_each(board.receivers, leave_out);
  return places;
}

/// The spots that a party sees as it comes in.
Spots spots_in_view(const Frame& frame) {
  Spots seen = 0;
  for_each_spot(frame.board.floor, [&](Spot spot) {
    const Cell gap = cell_at(spot) - cell_at(frame.board.entrance);
    const bool looks_along_x = runs_east_west(frame.door);
    if (std::abs(looks_along_x ? gap.y : gap.x) <= std::abs(looks_along_x ? gap.x : gap.y))
      seen |= only(spot);
  });
  return seen;
}

int stops_at_railings(const Board& board) {
  int stops = 0;
  for (const BoardStep& step :
       best_solution(board, {board.entrance, board.start}).value_or(std::vector<BoardStep>{})) {
    const Spot end = after_step(board, board.open, step.from, step.action.way).state.spot;
    stops += holds(board.ice, end) && board.inner.has(end, step.action.way) ? 1 : 0;
  }
  return stops;
}

/// On ice, railings must be stopped at. A sentinel's first room must forgive the step straight ahead.
bool makes_its_point(const Board& board, const Frame& frame) {
  const bool is_first = frame.grade == PuzzleGrade::teaching;
  if (board.family == PuzzleFamily::ice) return stops_at_railings(board) >= (is_first ? 1 : 2);
  if (board.family != PuzzleFamily::sentinel || !is_first) return true;
  const BoardOutcome ahead =
      after_step(board, board.open, {board.entrance, board.start}, opposite(frame.door));
  return ahead.result != PuzzleResult::caught && best_solution(board, ahead.state).has_value();
}

class Climber {
 public:
  Climber(const Frame& frame, Random& random)
      : frame_{frame}, random_{random}, limits_{grade_limits(frame.board.family, frame.grade)} {}

  std::optional<Board> run() && {
    // Left alone, nearly every room of a family would be of one length, and so share a few logics.
    int ambition =
        random_.between(limits_.least_moves, std::min(limits_.most_moves, limits_.least_moves + 2));
    // Slides and a sentinel's steps go by quickly, and two pulls in a row ask nothing.
    const PuzzleFamily family = frame_.board.family;
    const bool wants_more = frame_.grade == PuzzleGrade::teaching
                                ? family == PuzzleFamily::levers
                                : family == PuzzleFamily::ice || family == PuzzleFamily::sentinel;
    if (wants_more) ambition = std::max(ambition, limits_.least_moves + 1);
    // A stone that is lifted must be put down, so weights take an even number of moves.
    if (frame_.board.family == PuzzleFamily::weights)
      ambition = std::min(ambition + 1, limits_.most_moves) / 2 * 2;
    while (work_ < most_climb_work) {
      const bool is_ambitious = work_ < work_for_ambition;
      wanted_moves_ = is_ambitious ? ambition : limits_.least_moves;
      longest_ = is_ambitious && frame_.grade != PuzzleGrade::hard ? wanted_moves_ : limits_.most_moves;
      if (std::optional<Board> board = climb_from(sketch(frame_, wanted_moves_, random_))) return board;
    }
    return std::nullopt;
  }

 private:
  std::optional<Board> climb_from(Board best) {
    const int patience = (best.family == PuzzleFamily::mirrors ? 20 : 60) * wanted_moves_;
    int least_miss = no_way;
    for (int stale = 0; stale < patience; ++stale) {
      Board next = best;
      for (bool more = true; more; more = random_.chance(30)) mutate(next, frame_, random_);
      int miss = miss_with_best_goal(next, least_miss);
      if (miss == 0) {
        Board finished = next;
        miss = finish(finished);
        if (miss == 0) return finished;
      }
      if (miss > least_miss) continue;
      if (miss < least_miss) stale = 0;
      least_miss = miss;
      best = next;
      if (best.family == PuzzleFamily::ice && best.goal != no_spot) best.ice |= only(best.goal);
      best.goal = no_spot;
    }
    return std::nullopt;
  }

  void explore(const Board& board) {
    situations_.explore(board);
    work_ += work_of_a_change + situations_.count();
  }

  /// Puts the goal on the spot that takes longest to reach. It stops early at a miss above `to_beat`.
  int miss_with_best_goal(Board& board, int to_beat) {
    explore(board);
    Spots candidates = door_places(board) & in_view_ & ~only(board.entrance) & ~part_spots(board);
    if (board.family == PuzzleFamily::sentinel) candidates &= ~only(board.start);
    if (board.family == PuzzleFamily::ice) candidates &= board.ice;
    const Situations::Farthest anywhere = situations_.farthest(candidates, longest_);
    const Situations::Farthest far =
        frame_.board.goal == no_spot ? anywhere : situations_.farthest(only(frame_.board.goal), longest_);
    if (far.moves < wanted_moves_) {
      // More situations give the next change more to work with.
      const int richness =
          std::min(situations_.count(), 3 * wanted_moves_) + std::min(anywhere.moves, wanted_moves_);
      return (wanted_moves_ - far.moves + 1) * miss_for_a_move - richness;
    }
    board.goal = pick_spot(far.spots, random_);
    board.ice &= ~only(board.goal);
    return miss_of(board, to_beat);
  }

  int miss_of(const Board& board, int to_beat) {
    explore(board);
    const int moves = situations_.moves();
    if (moves < wanted_moves_ || moves > limits_.most_moves) return miss_for_a_move;
    const int faults = std::max(0, limits_.least_reversals - situations_.reversals());
    if (faults * miss_for_a_fault > to_beat) return faults * miss_for_a_fault;
    const int stuck = situations_.stuck();
    if (faults > 0 || stuck > 0)
      return (faults + (stuck > 0 ? 1 : 0)) * miss_for_a_fault +
             stuck * miss_for_a_fault / situations_.count();
    if (limits_.most_random_share == 100) return 0;
    constexpr std::uint64_t one_percent = certain / 100;
    work_ += situations_.count();
    const std::uint64_t share = situations_.random_share(3 * moves);
    return share <= limits_.most_random_share * one_percent
               ? 0
               : miss_for_luck + static_cast<int>(share / one_percent);
  }

  int finish(Board& board) {
    work_ += prune(board, situations_).work;
    if (const int miss = miss_of(board, no_way); miss > 0) return miss;
    // A part that can be seen but never reached would only mislead.
    if ((part_spots(board) & ~situations_.entered()) != 0) return miss_for_polish;
    if (!makes_its_point(board, frame_)) return miss_for_polish;
    if (part_spots(board) != 0) {
      clear_needless_railings(board, situations_);
      // Any shorter, and the parts would huddle in one corner.
      shorten_walk(board, 2 * wanted_moves_ + (frame_.grade == PuzzleGrade::teaching ? 3 : 7));
      if (prune(board, situations_).has_removed_any || miss_of(board, no_way) > 0) return miss_for_polish;
    }
    work_ += 200;
    return plain_steps_of(board) > most_plain_steps || find_stuck_state(board) ? miss_for_polish : 0;
  }

  const Frame& frame_;
  Random& random_;
  GradeLimits limits_;
  Spots in_view_ = spots_in_view(frame_);
  Situations situations_;
  int wanted_moves_ = 0;
  int longest_ = 0;
  int work_ = 0;
};

}  // namespace

std::optional<Board> climb_to_grade(const Frame& frame, Random& random) {
  return Climber{frame, random}.run();
}

}  // namespace delvewick::puzzle
