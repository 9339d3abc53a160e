#include "engine/puzzles/situations.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "engine/core/hash.h"

namespace delvewick::puzzle {
namespace {

constexpr Spots west_column = spots_in({0, 0, 1, largest_puzzle_side});

/// The spots that lie farther that way than `spot`.
Spots half_beyond(Spot spot, Direction way) {
  const Cell cell = cell_at(spot);
  const auto columns = [](int count) { return west_column * (only(count) - 1); };
  const auto rows = [](int count) {
    return count == largest_puzzle_side ? ~Spots{0} : only(count * largest_puzzle_side) - 1;
  };
  if (runs_east_west(way)) return way == Direction::west ? columns(cell.x) : ~columns(cell.x + 1);
  return way == Direction::north ? rows(cell.y) : ~rows(cell.y + 1);
}

}  // namespace

Situations::Situations() { newest_.fill(-1); }

void Situations::explore(const Board& board) {
  for (const Node& node : nodes_) newest_[node.setting] = -1;
  nodes_.clear();
  links_.clear();
  board_ = &board;
  goal_ = board.goal == no_spot ? 0 : only(board.goal);
  parts_ = part_spots(board);
  node_for({board.entrance, board.start}, 0);
  for (int index = 0; index < count(); ++index) {
    nodes_[index].first_link = static_cast<int>(links_.size());
    if (board.family == PuzzleFamily::ice) {
      link_slides(index);
    } else if (board.family == PuzzleFamily::sentinel) {
      link_chases(index);
    } else {
      link_uses(index);
    }
    nodes_[index].end_of_links = static_cast<int>(links_.size());
  }
}

/// Where the party may stand without the sentinel stirring.
Spots Situations::calm_spots(Spot sentinel) const {
  Spots calm = board_->floor;
  for (const Direction way : directions)
    calm &= board_->open.has(sentinel, way) ? ~half_beyond(sentinel, way) : calm;
  return (calm | goal_) & ~only(sentinel);
}

int Situations::node_for(BoardState state, int depth) {
  const Spots here = only(state.spot);
  Spots cells = 0;
  // A step to a calm spot cannot always be taken back, so two of a sentinel's situations may overlap.
  if (board_->family == PuzzleFamily::sentinel)
    cells = flood(here, board_->open.within(calm_spots(state.setting) | here), ~goal_);
  for (int index = newest_[state.setting]; index >= 0; index = nodes_[index].sibling) {
    if (cells != 0 ? nodes_[index].cells == cells : (nodes_[index].cells & here) != 0) return index;
  }
  if (cells == 0) cells = flood(here, ways_in(*board_, state.setting).within(~board_->ice), ~goal_);
  nodes_.push_back({cells, 0, state.setting, depth, newest_[state.setting]});
  newest_[state.setting] = count() - 1;
  return count() - 1;
}

void Situations::link(int from, const BoardOutcome& outcome) {
  if (!outcome.is_move) return;
  const int to = node_for(outcome.state, nodes_[from].depth + 1);
  const auto earlier = std::span{links_}.subspan(nodes_[from].first_link);
  if (to != from && std::ranges::count(earlier, to, &Link::to) == 0) links_.push_back({from, to});
}

void Situations::link_uses(int from) {
  const Node node = nodes_[from];
  for_each_spot(node.cells & parts_,
                [&](Spot spot) { link(from, after_use(*board_, {spot, node.setting})); });
}

void Situations::link_slides(int from) {
  for_each_spot(nodes_[from].cells & ~goal_, [&](Spot spot) {
    for (const Direction way : directions) {
      const BoardOutcome outcome = after_step(*board_, board_->open, {spot, 0}, way);
      if (!outcome.is_move) continue;
      for (Spot at = outcome.state.spot; at != spot; at = next_to(at, opposite(way)))
        nodes_[from].brushed |= only(at);
      link(from, outcome);
    }
  });
}

void Situations::link_chases(int from) {
  const Node node = nodes_[from];
  const Spots brushed = (node.cells | board_->open.across(node.cells & ~goal_)) & ~only(node.setting);
  nodes_[from].brushed = brushed;
  // The sentinel answers a step to a spot just as it answers a wait there.
  for_each_spot(brushed & ~calm_spots(node.setting),
                [&](Spot spot) { link(from, after_wait(*board_, {spot, node.setting})); });
}

std::span<const Situations::Link> Situations::links_of(const Node& node) const {
  return std::span{links_}.first(node.end_of_links).subspan(node.first_link);
}

Spots Situations::entered() const {
  Spots spots = 0;
  for (const Node& node : nodes_) spots |= node.cells;
  return spots;
}

Situations::Farthest Situations::farthest(Spots candidates, int most) const {
  Farthest best;
  const auto note = [&](Spots spots, int moves) {
    spots &= candidates;
    candidates &= ~spots;
    if (spots == 0 || moves > most || moves < best.moves) return;
    best = {moves, moves == best.moves ? best.spots | spots : spots};
  };
  const int last_slide = board_->family == PuzzleFamily::ice ? 1 : 0;
  for (const Node& node : nodes_) {
    note(node.cells, node.depth);
    note(node.brushed, node.depth + last_slide);
  }
  return best;
}

int Situations::moves() const {
  const auto won = std::ranges::find_if(nodes_, [&](const Node& node) { return is_won(node); });
  return won == nodes_.end() ? no_way : won->depth;
}

template <class Cost>
void Situations::find_costs_to(Spots spots, const Cost& cost) {
  costs_.clear();
  for (const Node& node : nodes_) costs_.push_back((node.cells & spots) != 0 ? 0 : no_way);
  for (bool changed = true; std::exchange(changed, false);) {
    const auto relax = [&](Link each) {
      const int through = costs_[each.to] + cost(each);
      changed = changed || through < costs_[each.from];
      costs_[each.from] = std::min(costs_[each.from], through);
    };
    std::ranges::for_each(std::views::reverse(links_), relax);
    std::ranges::for_each(links_, relax);
  }
}

int Situations::reversals() {
  if (parts_ != 0) {
    find_costs_to(goal_, [&](Link each) {
      const PuzzleSetting after = nodes_[each.to].setting;
      return ((nodes_[each.from].setting ^ after) & (after ^ board_->start)) == 0 ? 1 : 0;
    });
    return costs_.front();
  }
  // Each situation's distance from the goal, in steps as if there were no ice and no sentinel.
  notes_.assign(nodes_.size(), 0);
  for (Spots near = goal_, before = 0; near != before; near |= board_->open.across(near)) {
    before = near;
    for (int index = 0; index < count(); ++index) notes_[index] += (nodes_[index].cells & near) == 0 ? 1 : 0;
  }
  find_costs_to(goal_, [&](Link each) { return notes_[each.to] > notes_[each.from] ? 1 : 0; });
  return costs_.front();
}

int Situations::stuck() {
  // Every use of a part can be taken back.
  if (parts_ != 0) return moves() == no_way ? count() : 0;
  const auto is_free = [](Link) { return 0; };
  find_costs_to(goal_, is_free);
  notes_ = costs_;
  find_costs_to(only(board_->entrance), is_free);
  int total = 0;
  for (int index = 0; index < count(); ++index)
    total += nodes_[index].cells != goal_ && (notes_[index] > 0 || costs_[index] > 0) ? 1 : 0;
  return total;
}

std::uint64_t Situations::random_share(int limit) {
  if (is_won(nodes_.front())) return certain;
  shares_.assign(2 * nodes_.size(), 0);
  std::span now = std::span{shares_}.first(nodes_.size());
  std::span next = std::span{shares_}.last(nodes_.size());
  now.front() = certain;
  std::uint64_t won = 0;
  for (; limit > 0; --limit, std::swap(now, next)) {
    for (int index = 0; index < count(); ++index) {
      const std::span<const Link> links = links_of(nodes_[index]);
      if (now[index] == 0 || links.empty()) continue;
      const std::uint64_t share = std::exchange(now[index], 0) / links.size();
      for (const Link each : links) (is_won(nodes_[each.to]) ? won : next[each.to]) += share;
    }
  }
  return won;
}

std::uint64_t Situations::logic() const {
  constexpr int rounds = 12;
  std::vector<std::uint64_t> colours;
  colours.reserve(nodes_.size());
  for (const Node& node : nodes_) colours.push_back(scramble(2 * node.depth + (is_won(node) ? 2 : 1)));
  for (int round = 0; round < rounds; ++round) {
    const std::vector<std::uint64_t> before = colours;
    for (const Link each : links_) {
      colours[each.from] += scramble(before[each.to]);
      colours[each.to] += scramble(before[each.from] + 1);
    }
  }
  std::uint64_t sum = 0;
  for (const std::uint64_t colour : colours) sum += scramble(colour);
  return sum;
}

}  // namespace delvewick::puzzle
