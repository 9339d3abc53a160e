#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/dungeon/puzzle_rules.h"

// A puzzle room as bit masks, on which its rules are defined. The makers change boards directly, and search
// thousands of them for one room.
namespace delvewick::puzzle {

/// A cell of a room: 8 * row + column.
using Spot = int;
/// One bit for each spot.
using Spots = std::uint64_t;

inline constexpr Spot no_spot = -1;
inline constexpr int spot_count = largest_puzzle_side * largest_puzzle_side;
inline constexpr int setting_count = 256;

constexpr Spots only(Spot spot) { return Spots{1} << spot; }
constexpr bool holds(Spots spots, Spot spot) { return spot >= 0 && (spots >> spot & 1) != 0; }
constexpr Spot first_of(Spots spots) { return std::countr_zero(spots); }
constexpr Spot spot_at(Cell cell) { return largest_puzzle_side * cell.y + cell.x; }
constexpr Cell cell_at(Spot spot) { return {spot % largest_puzzle_side, spot / largest_puzzle_side}; }
constexpr Spot next_to(Spot spot, Direction way) { return spot + spot_at(offset_of(way)); }
constexpr bool has_sign(int signs, int sign) { return (signs >> sign & 1) != 0; }

constexpr Spots spots_in(const Area& area) {
  Spots spots = 0;
  for (int y = area.y; y < area.y + area.height; ++y) spots |= (only(area.width) - 1) << spot_at({area.x, y});
  return spots;
}

template <class Visit>
void for_each_spot(Spots spots, const Visit& visit) {
  for (; spots != 0; spots &= spots - 1) visit(first_of(spots));
}

/// A set of inner edges, as the spots whose east edge is in it and those whose south edge is.
struct Edges {
  Spots east = 0;
  Spots south = 0;

  /// The spot must have a neighbour on that side.
  static constexpr Edges one(Spot spot, Direction side) {
    const bool is_own = side == Direction::east || side == Direction::south;
    const Spots owner = only(is_own ? spot : next_to(spot, side));
    return runs_east_west(side) ? Edges{owner, 0} : Edges{0, owner};
  }
  /// The spots that have one of these edges on that side.
  constexpr Spots towards(Direction side) const {
    if (runs_east_west(side)) return side == Direction::east ? east : east << 1;
    return side == Direction::south ? south : south << largest_puzzle_side;
  }
  constexpr bool has(Spot spot, Direction side) const { return (towards(side) >> spot & 1) != 0; }
  /// The spots that lie across one of these edges from `spots`.
  constexpr Spots across(Spots spots) const {
    return (spots & east) << 1 | (spots >> 1 & east) | (spots & south) << largest_puzzle_side |
           (spots >> largest_puzzle_side & south);
  }
  /// Those with both ends among the spots.
  constexpr Edges within(Spots spots) const {
    return {east & spots & spots >> 1, south & spots & spots >> largest_puzzle_side};
  }
  constexpr Edges without(Edges other) const { return {east & ~other.east, south & ~other.south}; }
  constexpr Edges operator|(Edges other) const { return {east | other.east, south | other.south}; }
  constexpr Edges operator&(Edges other) const { return {east & other.east, south & other.south}; }
  constexpr bool empty() const { return (east | south) == 0; }
  constexpr int size() const { return std::popcount(east) + std::popcount(south); }
  bool operator==(const Edges&) const = default;
};

/// Calls `visit(spot, side)` for each edge.
template <class Visit>
void for_each_edge(Edges edges, const Visit& visit) {
  for_each_spot(edges.east, [&](Spot spot) { visit(spot, Direction::east); });
  for_each_spot(edges.south, [&](Spot spot) { visit(spot, Direction::south); });
}

/// All that can be reached from `from` over `ways`, going on only from the spots in `through`.
constexpr Spots flood(Spots from, Edges ways, Spots through = ~Spots{0}) {
  for (Spots before = 0; from != before;) {
    before = from;
    from |= ways.across(from & through);
  }
  return from;
}

/// One side of a spot.
struct SpotSide {
  Spot spot = no_spot;
  Direction side = Direction::north;
  bool operator==(const SpotSide&) const = default;
};

struct Board {
  PuzzleFamily family = PuzzleFamily::levers;
  Riddle riddle = Riddle::order;
  Spots floor = 0;
  /// Every inner edge.
  Edges inner;
  /// Those with no railing and no gate.
  Edges open;
  /// By sign, the gates that are open while it is on, and those that are open while it is off.
  std::array<Edges, puzzle_signs> when_on{};
  std::array<Edges, puzzle_signs> when_off{};
  /// By sign.
  std::array<Spot, puzzle_signs> parts{no_spot, no_spot, no_spot, no_spot, no_spot, no_spot};
  std::array<SpotSide, puzzle_signs> receivers{};
  SpotSide lamp;
  Spot bell = no_spot;
  Spots ice = 0;
  Spot entrance = 0;
  Spot goal = no_spot;
  /// A bit for each sign that is on, or the sentinel's spot, or an order's pulls as digits of base 5.
  PuzzleSetting start = 0;
  /// The setting that answers the clues, or -1.
  int answer = -1;
};

/// Open floor of that size, with nothing in it.
Board blank_board(PuzzleFamily family, int width, int height);
/// The puzzle must have no `flaw_in_parts`.
Board board_of(const Puzzle& puzzle);

inline Spot spot_in(const Puzzle& puzzle, Cell cell) {
  return spot_at(cell - Cell{puzzle.area.x, puzzle.area.y});
}
inline Cell cell_in(const Puzzle& puzzle, Spot spot) {
  return cell_at(spot) + Cell{puzzle.area.x, puzzle.area.y};
}

/// The sign of the part on the spot, or -1.
int sign_on(const Board& board, Spot spot);
/// The spots of the parts that have signs.
Spots part_spots(const Board& board);

/// Follows the beam, calling `visit(spot, side)` as it leaves each spot, and returns where it ends.
template <class Visit>
SpotSide trace_beam(const Board& board, PuzzleSetting setting, const Visit& visit) {
  const Spots mirrors = part_spots(board);
  // A beam's path can be traced backwards, so one that comes out of a wall never runs in a circle.
  for (SpotSide at{board.lamp.spot, opposite(board.lamp.side)};; at.spot = next_to(at.spot, at.side)) {
    if (holds(mirrors, at.spot)) {
      const bool turns_right = has_sign(setting, sign_on(board, at.spot)) == runs_east_west(at.side);
      at.side = turns_right ? right_of(at.side) : left_of(at.side);
    }
    visit(at.spot, at.side);
    if (!board.inner.has(at.spot, at.side)) return at;
  }
}

/// The edges that can be crossed in that setting.
Edges ways_in(const Board& board, PuzzleSetting setting);

/// One step towards the party, east or west if it can and otherwise north or south. It never goes round.
Spot sentinel_step(const Board& board, Spot sentinel, Spot party);
inline constexpr int sentinel_steps = 2;

struct BoardState {
  Spot spot = 0;
  PuzzleSetting setting = 0;
  bool operator==(const BoardState&) const = default;
};

struct BoardOutcome {
  PuzzleResult result = PuzzleResult::nothing;
  BoardState state;
  /// Whether it counts towards a solution's moves.
  bool is_move = false;
};

/// `ways` are those of the state's setting. A step never leaves the room.
BoardOutcome after_step(const Board& board, Edges ways, BoardState state, Direction way);
BoardOutcome after_use(const Board& board, BoardState state);
BoardOutcome after_wait(const Board& board, BoardState state);

/// Calls `visit(action, outcome)` for each step, use and wait that does something.
template <class Visit>
void for_each_action(const Board& board, Edges ways, BoardState state, const Visit& visit) {
  const auto offer = [&](PuzzleAction action, const BoardOutcome& outcome) {
    if (outcome.result != PuzzleResult::nothing) visit(action, outcome);
  };
  for (const Direction way : directions) {
    if (ways.has(state.spot, way))
      offer({PuzzleAction::Kind::step, way}, after_step(board, ways, state, way));
  }
  offer({PuzzleAction::Kind::use}, after_use(board, state));
  offer({PuzzleAction::Kind::wait}, after_wait(board, state));
}

/// The signs of an order's pulls, first to last.
std::vector<int> pulls_in(PuzzleSetting setting);

}  // namespace delvewick::puzzle
