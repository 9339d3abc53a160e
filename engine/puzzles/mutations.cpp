#include "engine/puzzles/mutations.h"

#include <algorithm>
#include <vector>

#include "engine/puzzles/pruning.h"

namespace delvewick::puzzle {
namespace {

constexpr int most_railings = 12;
constexpr int most_rough_spots = 2;
constexpr int most_stones = 2;

Spots border_of(const Board& board) {
  Spots inside = board.floor;
  for (const Direction side : directions) inside &= board.inner.towards(side);
  return board.floor & ~inside;
}

Edges pick_edge(Edges edges, Random& random) {
  if (edges.empty()) return {};
  const bool is_east = random.below(edges.size()) < std::popcount(edges.east);
  return is_east ? Edges{only(pick_spot(edges.east, random)), 0}
                 : Edges{0, only(pick_spot(edges.south, random))};
}

/// Hard rooms of three levers turn into shuttling, so they get four.
int most_parts(const Frame& frame) {
  const std::size_t grade = index_of(frame.grade);
  if (frame.board.family == PuzzleFamily::levers) return std::array{3, 3, 4}[grade];
  return std::array{3, 4, 5}[grade];
}

/// With one receiver, no mirror need ever be turned back.
int most_receivers(const Frame& frame) { return frame.grade == PuzzleGrade::teaching ? 2 : 3; }

/// A first room should be taken in at a glance.
int most_gates(const Frame& frame) {
  if (frame.board.family == PuzzleFamily::mirrors) return most_receivers(frame) + 1;
  return std::array{3, 6, 10}[index_of(frame.grade)];
}

Spots free_spots(const Board& board, const Frame& frame) {
  const Spots goal = frame.board.goal == no_spot ? 0 : only(frame.board.goal);
  return board.floor & ~only(board.entrance) & ~goal & ~part_spots(board);
}

/// Halves the largest chamber again and again, and puts railings between the halves.
void cut_chambers(Board& board, int count, Random& random) {
  const Cell last = cell_at(spot_count - 1 - std::countl_zero(board.floor));
  std::vector<Area> chambers{{0, 0, last.x + 1, last.y + 1}};
  while (std::ssize(chambers) < count) {
    Area& whole = *std::ranges::max_element(chambers, {}, &Area::size);
    Area half = whole;
    const bool cuts_width = whole.width == whole.height ? random.chance(50) : whole.width > whole.height;
    int& length = cuts_width ? whole.width : whole.height;
    (cuts_width ? half.width : half.height) = random.between(1, length - 1);
    const int cut = cuts_width ? half.width : half.height;
    (cuts_width ? whole.x : whole.y) += cut;
    length -= cut;
    chambers.push_back(half);
  }
  board.open = {};
  for (const Area& chamber : chambers) board.open = board.open | board.inner.within(spots_in(chamber));
}

void set_gate(Board& board, const Frame& frame, Edges edge, Random& random) {
  remove_gates(board, edge);
  const int sign =
      random.below(board.family == PuzzleFamily::mirrors ? most_receivers(frame) : most_parts(frame));
  const bool is_inverted = board.family == PuzzleFamily::levers && random.chance(45);
  Edges& gates = (is_inverted ? board.when_off : board.when_on)[sign];
  gates = gates | edge;
}

void change_a_gate(Board& board, const Frame& frame, Random& random) {
  const Edges gates = gates_of(board);
  const int choice = random.below(4);
  if (choice == 0) {
    set_gate(board, frame, pick_edge(gates, random), random);
    return;
  }
  const int limit = most_gates(frame);
  if (choice == 1 || gates.size() >= limit) remove_gates(board, pick_edge(gates, random));
  if (choice != 1) set_gate(board, frame, pick_edge(board.inner.without(board.open), random), random);
}

void move_part(Board& board, const Frame& frame, int sign, Random& random) {
  board.parts[sign] = pick_spot(free_spots(board, frame), random);
  if (board.family != PuzzleFamily::weights) return;
  board.start &= ~(1 << sign);
  const int stones = std::popcount(static_cast<unsigned>(board.start));
  if (stones == 0 || (stones < most_stones && random.chance(50))) board.start |= 1 << sign;
}

bool is_bare_wall(const Board& board, const Frame& frame, SpotSide wall) {
  const bool is_door = wall == SpotSide{board.entrance, frame.door} ||
                       (wall.spot == frame.board.goal && wall.side == frame.exit);
  return !is_door && wall != board.lamp && std::ranges::count(board.receivers, wall) == 0;
}

/// Mirrors put at random are seldom lit, so each goes where the beam can pass.
void lay_mirror(Board& board, const Frame& frame, int sign, Random& random) {
  board.parts[sign] = no_spot;
  board.start &= ~(1 << sign);
  Spots last_leg = 0;
  const Spots mirrors = part_spots(board);
  trace_beam(board, random.below(1 << puzzle_signs),
             [&](Spot spot, Direction) { last_leg = holds(mirrors, spot) ? 0 : last_leg | only(spot); });
  // A mirror would hide a lamp or a receiver in its own cell.
  Spots places = last_leg & free_spots(board, frame) & ~only(board.lamp.spot);
  for (const SpotSide receiver : board.receivers)
    places &= receiver.spot == no_spot ? places : ~only(receiver.spot);
  if (places == 0) return;
  board.parts[sign] = pick_spot(places, random);
  board.start |= random.below(2) << sign;
}

void lay_receiver(Board& board, const Frame& frame, int sign, Random& random) {
  const SpotSide end = trace_beam(board, random.below(1 << puzzle_signs), [](Spot, Direction) {});
  if (is_bare_wall(board, frame, end) && sign_on(board, end.spot) < 0) board.receivers[sign] = end;
}

void lay_beams(Board& board, const Frame& frame, Random& random) {
  while (board.lamp.spot == no_spot) {
    const Spot spot = pick_spot(border_of(board), random);
    const SpotSide wall{spot, random.pick(directions)};
    if (!board.inner.has(spot, wall.side) && is_bare_wall(board, frame, wall)) board.lamp = wall;
  }
  for (int round = 0; round < 3; ++round) {
    for (int sign = 0; sign < most_parts(frame); ++sign) {
      if (board.parts[sign] == no_spot) lay_mirror(board, frame, sign, random);
    }
  }
  for (int round = 0; round < 4; ++round) {
    for (int sign = 0; sign < most_receivers(frame); ++sign) lay_receiver(board, frame, sign, random);
  }
}

void change_the_beam(Board& board, const Frame& frame, Random& random) {
  const int choice = random.below(5);
  const int sign = random.below(choice < 2 ? most_receivers(frame) : most_parts(frame));
  if (choice < 2) {
    lay_receiver(board, frame, sign, random);
  } else if (choice == 2 || board.parts[sign] == no_spot) {
    lay_mirror(board, frame, sign, random);
  } else {
    board.start ^= 1 << sign;
  }
}

void change_a_railing(Board& board, Random& random) {
  const Edges railings = board.inner.without(board.open);
  const int choice = random.below(4);
  if (choice < 2 || railings.size() >= most_railings) board.open = board.open | pick_edge(railings, random);
  if (choice > 0) board.open = board.open.without(pick_edge(board.open, random));
}

void change_rough_ground(Board& board, const Frame& frame, Random& random) {
  const Spots rough = free_spots(board, frame) & ~board.ice;
  const bool removes = random.chance(50) || std::popcount(rough) >= most_rough_spots;
  if (removes && rough != 0) board.ice |= only(pick_spot(rough, random));
  if (!removes) board.ice &= ~only(pick_spot(board.ice, random));
}

/// It starts out of reach, so that the party has a look at the room first.
void move_sentinel(Board& board, const Frame& frame, Random& random) {
  Spots near = only(board.entrance);
  for (int step = 0; step < sentinel_steps; ++step) near |= board.inner.across(near);
  board.start = pick_spot(free_spots(board, frame) & ~near, random);
}

}  // namespace

Spot pick_spot(Spots spots, Random& random) {
  for (int passed = random.below(std::popcount(spots)); passed > 0; --passed) spots &= spots - 1;
  return first_of(spots);
}

Board sketch(const Frame& frame, int moves, Random& random) {
  Board board = frame.board;
  board.goal = no_spot;
  if (board.family == PuzzleFamily::ice || board.family == PuzzleFamily::sentinel) {
    if (board.family == PuzzleFamily::ice) board.ice = board.floor & ~only(board.entrance);
    if (board.family == PuzzleFamily::sentinel) move_sentinel(board, frame, random);
    for (int left = moves + 2; left > 0; --left)
      board.open = board.open.without(pick_edge(board.open, random));
    return board;
  }
  const bool has_beam = board.family == PuzzleFamily::mirrors;
  // About one chamber for each move; a beam needs several moves for each gate.
  const int chambers = has_beam ? std::min(moves / 2, 3) + 1 : std::min(moves, 8) + 1;
  cut_chambers(board, chambers + random.below(2), random);
  if (has_beam) lay_beams(board, frame, random);
  for (int sign = 0; sign < most_parts(frame) && !has_beam; ++sign) move_part(board, frame, sign, random);
  for (int left = std::min(chambers - (has_beam ? 1 : 0), most_gates(frame)); left > 0; --left)
    set_gate(board, frame, pick_edge(board.inner.without(board.open), random), random);
  return board;
}

void mutate(Board& board, const Frame& frame, Random& random) {
  const bool has_gates = board.family != PuzzleFamily::ice && board.family != PuzzleFamily::sentinel;
  const int gate_share = board.family == PuzzleFamily::mirrors ? 50 : 65;
  const int railing_share = board.family == PuzzleFamily::ice ? 80 : 85;
  const int choice = random.below(100);
  if (has_gates && choice < gate_share) {
    change_a_gate(board, frame, random);
  } else if (!has_gates && choice < railing_share) {
    change_a_railing(board, random);
  } else if (board.family == PuzzleFamily::ice) {
    change_rough_ground(board, frame, random);
  } else if (board.family == PuzzleFamily::sentinel) {
    move_sentinel(board, frame, random);
  } else if (board.family == PuzzleFamily::mirrors) {
    change_the_beam(board, frame, random);
  } else {
    move_part(board, frame, random.below(most_parts(frame)), random);
  }
}

}  // namespace delvewick::puzzle
