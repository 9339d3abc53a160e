#include "engine/story/proof/reach_graph.h"

#include <algorithm>

namespace delvewick::story {

ReachAnswer ReachGraph::answer(const NodeTest& is_bound_there, StateBudget& budget) {
  using enum ReachAnswer::Kind;
  add_node(machine_->start(), {});
  for (int node = 0; node < nodes_.size() || !put_off_.empty();) {
    if (node == nodes_.size()) {
      auto [origin, move] = put_off_.pop();
      add_move(origin, std::move(move));
      continue;
    }
    if (!budget.spend()) return {too_costly};
    expand(node++);
  }
  spread_safety();
  const std::optional<int> doubted = first_unsafe(is_bound_there);
  if (!doubted) return {};

  // Now with every doubt in the party's favour, one at a time so that few are used.
  for (; !doubtful_ways_out_.empty(); doubtful_ways_out_.pop_front()) {
    mark_safe(sure_moves_[doubtful_ways_out_.front()].from, doubtful_ways_out_.front());
    spread_safety();
  }
  const std::optional<int> lost = first_unsafe(is_bound_there);
  if (!lost) return {in_doubt, *doubted, doubts_on_way_out(*doubted)};
  std::set<FloorGroupId> doubts = doubts_on_way_to(*lost);
  return {doubts.empty() ? no : in_doubt, *lost, std::move(doubts)};
}

int ReachGraph::add_node(StoryNode node, const Origin& origin) {
  const auto [number, is_new] = nodes_.add(std::move(node));
  if (is_new) {
    origins_.push_back(origin);
    moves_into_.emplace_back();
    saved_by_.push_back(unsafe);
  }
  return number;
}

void ReachGraph::add_move(const Origin& origin, StoryMove move) {
  const int count = static_cast<int>(move.ends.size());
  const int number = static_cast<int>(sure_moves_.size());
  if (move.is_sure)
    sure_moves_.push_back({origin.node, count, move.doubt, static_cast<int>(ends_.size()), count});
  for (StoryNode& end : move.ends) {
    const int to = add_node(std::move(end), origin);
    if (!move.is_sure) continue;
    moves_into_[to].push_back(number);
    ends_.push_back(to);
  }
}

void ReachGraph::expand(int node) {
  if (is_there_(*machine_, nodes_[node])) {
    mark_safe(node, safe_as_it_is);
    return;
  }
  for (int number = 0; StoryMove & move : moves_from(*machine_, nodes_[node])) {
    const Origin origin{node, number++, move.doubt};
    if (origin.doubt) {
      put_off_.push(*origin.doubt, {origin, std::move(move)});
    } else {
      add_move(origin, std::move(move));
    }
  }
}

void ReachGraph::mark_safe(int node, int by) {
  if (saved_by_[node] != unsafe) return;
  saved_by_[node] = by;
  newly_safe_.push_back(node);
}

void ReachGraph::spread_safety() {
  while (!newly_safe_.empty()) {
    const int node = newly_safe_.back();
    newly_safe_.pop_back();
    for (const int number : moves_into_[node]) {
      SureMove& move = sure_moves_[number];
      if (--move.unsafe_ends > 0) continue;
      if (move.doubt) {
        doubtful_ways_out_.push_back(number);
      } else {
        mark_safe(move.from, number);
      }
    }
  }
}

std::optional<int> ReachGraph::first_unsafe(const NodeTest& is_bound_there) const {
  for (int node = 0; node < nodes_.size(); ++node) {
    if (saved_by_[node] == unsafe && is_bound_there(*machine_, nodes_[node])) return node;
  }
  return std::nullopt;
}

std::set<FloorGroupId> ReachGraph::doubts_on_way_to(int node) const {
  std::set<FloorGroupId> doubts;
  for (int at = node; at >= 0; at = origins_[at].node) {
    if (const std::optional<FloorGroupId>& doubt = origins_[at].doubt) doubts.insert(*doubt);
  }
  return doubts;
}

std::set<FloorGroupId> ReachGraph::doubts_on_way_out(int node) const {
  std::set<FloorGroupId> doubts;
  std::set<int> seen{node};
  for (std::vector<int> open{node}; !open.empty();) {
    const int by = saved_by_[open.back()];
    open.pop_back();
    if (by == safe_as_it_is) continue;
    const SureMove& move = sure_moves_[by];
    if (move.doubt) doubts.insert(*move.doubt);
    std::ranges::copy_if(std::span{ends_}.subspan(move.first_end, move.end_count), std::back_inserter(open),
                         [&](int end) { return seen.insert(end).second; });
  }
  return doubts;
}

WayTeller ReachGraph::way_by(const std::vector<Origin>& origins, const StoryNode& node) const {
  std::vector<int> way;
  for (int at = nodes_.number_of(node); at != 0; at = origins[at].node) way.push_back(at);
  std::ranges::reverse(way);
  WayTeller teller{*machine_, nodes_[0]};
  for (const int at : way) {
    const StoryNode& from = nodes_[origins[at].node];
    teller.add(from, moves_from(*machine_, from, true)[origins[at].move], nodes_[at]);
  }
  return teller;
}

WayTeller ReachGraph::way_to(const StoryNode& node) const { return way_by(origins_, node); }

WayTeller ReachGraph::sure_way_to(const StoryNode& node) const {
  std::vector<Origin> origins;
  sure_reach_of(nodes_[0], origins);
  return way_by(origins[nodes_.number_of(node)].node >= 0 ? origins : origins_, node);
}

std::vector<const StoryNode*> ReachGraph::sure_reach_of(const StoryNode& node) const {
  std::vector<Origin> origins;
  return sure_reach_of(node, origins);
}

std::vector<const StoryNode*> ReachGraph::sure_reach_of(const StoryNode& node,
                                                        std::vector<Origin>& origins) const {
  origins.assign(nodes_.size(), {});
  std::vector<const StoryNode*> reach{&node};
  std::deque<std::pair<Origin, int>> doubtful;
  const auto come_to = [&](const Origin& origin, int to) {
    if (origins[to].node >= 0 || nodes_[to] == node) return;
    origins[to] = origin;
    reach.push_back(&nodes_[to]);
  };
  const auto go_on_from = [&](int from) {
    for (int number = 0; const StoryMove& move : moves_from(*machine_, nodes_[from])) {
      const Origin origin{from, number++};
      for (const StoryNode& end : std::span{move.ends}.first(move.is_sure ? move.ends.size() : 0)) {
        if (move.doubt) {
          doubtful.emplace_back(origin, nodes_.number_of(end));
        } else {
          come_to(origin, nodes_.number_of(end));
        }
      }
    }
  };
  for (std::size_t next = 0; next < reach.size() || !doubtful.empty();) {
    if (next == reach.size()) {
      come_to(doubtful.front().first, doubtful.front().second);
      doubtful.pop_front();
    } else if (const StoryNode& from = *reach[next++]; !is_there_(*machine_, from)) {
      go_on_from(nodes_.number_of(from));
    }
  }
  return reach;
}

}  // namespace delvewick::story
