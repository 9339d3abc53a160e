#include "tools/sim/bots/den_crossing.h"

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>

#include "engine/dungeon/passage.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::sim {
namespace {

using game::Stalker;
using game::StalkResult;
using game::StalkRule;
using DenMove = DenCrossing::Move;

constexpr std::size_t most_den_states = 2500;

Direction facing_towards(Cell party, Cell cell) {
  return *std::ranges::find_if(directions,
                               [&](Direction way) { return game::is_watching(party, way, cell); });
}

bool can_idle(const game::LevelState& here, Stalker stalker, Cell party, Direction facing) {
  return stalk(here, stalker, party, facing) != StalkResult::catches;
}

class DenSearch {
 public:
  using Goal = std::function<bool(Cell party, const Stalker& stalker)>;

  DenSearch(game::Situation situation, const Stalker& stalker)
      : here_{situation.state.here()},
        groups_{groups_in_view(situation, cells_in_view(situation))},
        nodes_{{situation.state.cell, stalker}} {}

  /// The fewest turns to the goal. Empty if there is no safe way.
  std::deque<DenMove> run(const Goal& is_goal) {
    for (std::size_t next = 0; next < nodes_.size() && next < most_den_states; ++next) {
      if (next > 0 && is_goal(nodes_[next].party, nodes_[next].stalker)) return moves_to(next);
      for (const Direction way : directions) try_turn(next, way);
      try_turn(next, std::nullopt);
    }
    return {};
  }

 private:
  struct Node {
    Cell party;
    Stalker stalker;
    std::size_t parent = 0;
    Direction facing = Direction::north;
    std::optional<Direction> step;
  };

  bool can_step(const Node& from, Direction way) const {
    const EdgeId edge{from.party, way};
    const Level& level = here_.level;
    const Cell to = level.maze.beyond(edge);
    const Edge known = apparent_edge(level.maze, edge, here_.knowledge);
    if (passage(known, way, here_.progress) != Passage::clear || to == from.stalker.cell) return false;
    const auto is_there = [&](const game::SeenGroup& group) {
      return group.cell == to && group.kind != from.stalker.kind;
    };
    return from.stalker.den.area.grown(1).contains(to) && here_.knowledge.has_explored(to) &&
           level.features.find<Hazard>(to) == nullptr && level.features.find<Teleporter>(to) == nullptr &&
           apparent_look(level, to, std::nullopt, here_.knowledge).empty() &&
           std::ranges::none_of(groups_, is_there);
  }

  void try_turn(std::size_t parent, std::optional<Direction> step) {
    if (step && !can_step(nodes_[parent], *step)) return;
    const Cell party = step ? nodes_[parent].party + *step : nodes_[parent].party;
    const Direction watching = facing_towards(party, nodes_[parent].stalker.cell);
    add_node({party, nodes_[parent].stalker, parent, watching, step});
    // Looking away is how one that creeps is drawn off its post.
    if (nodes_[parent].stalker.rule == StalkRule::creep)
      add_node({party, nodes_[parent].stalker, parent, opposite(watching), step});
  }

  void add_node(Node node) {
    if (stalk(here_, node.stalker, node.party, node.facing) == StalkResult::catches) return;
    const Stalker& after = node.stalker;
    const Direction facing = after.rule == StalkRule::charge ? after.facing : Direction::north;
    if (seen_.emplace(node.party, after.cell, facing, after.den.mark, after.den.wait).second)
      nodes_.push_back(std::move(node));
  }

  std::deque<DenMove> moves_to(std::size_t last) const {
    std::deque<DenMove> moves;
    for (std::size_t at = last; at != 0; at = nodes_[at].parent) {
      const Node& before = nodes_[nodes_[at].parent];
      moves.push_front({before.party, before.stalker, nodes_[at].facing, nodes_[at].step});
    }
    return moves;
  }

  const game::LevelState& here_;
  std::vector<game::SeenGroup> groups_;
  std::vector<Node> nodes_;
  std::set<std::tuple<Cell, Cell, Direction, std::optional<Cell>, int>> seen_;
};

// Where the route leaves the den, comes to a shut door in it, or ends.
Cell end_of_crossing(const game::LevelState& here, const Area& den, std::span<const EdgeId> route) {
  const Maze& maze = here.level.maze;
  for (const EdgeId step : route) {
    if (passage(apparent_edge(maze, step, here.knowledge), step.side, here.progress) != Passage::clear)
      return step.cell;
    if (!den.contains(maze.beyond(step))) return maze.beyond(step);
  }
  return maze.beyond(route.back());
}

}  // namespace

std::optional<game::Command> DenCrossing::go_on(game::Situation situation) {
  const game::State& state = situation.state;
  if (plan_.empty()) return std::nullopt;
  const Move move = plan_.front();
  if (phase_of(state) != game::Phase::exploring || state.cell != move.party ||
      std::ranges::count(known_stalkers(situation), move.stalker) == 0) {
    plan_.clear();
    return std::nullopt;
  }
  if (move.stalker.rule == StalkRule::creep && state.facing != move.facing) return game::Face{move.facing};
  plan_.pop_front();
  return move.step ? game::Command{game::Step{*move.step}} : game::Search{};
}

game::Command DenCrossing::steer(game::Situation situation, const game::Command& wanted,
                                 std::span<const EdgeId> route) {
  const game::State& state = situation.state;
  if (phase_of(state) != game::Phase::exploring || is<game::Face>(wanted)) return wanted;
  const game::LevelState& here = state.here();
  const auto* step = wanted.find<game::Step>();
  std::optional<Stalker> stalker = stalker_prowling_at(situation, state.cell);
  if (!stalker && step != nullptr) stalker = stalker_prowling_at(situation, state.cell + step->way);
  if (!stalker) return wanted;

  Cell target = state.cell;
  if (step != nullptr) {
    const EdgeId first{state.cell, step->way};
    const auto on_route = std::ranges::find(route, first);
    target =
        end_of_crossing(here, stalker->den.area,
                        on_route == route.end() ? std::span{&first, 1} : std::span{on_route, route.end()});
  }
  // It must be able to spend a turn where it is going, on a chest or a door.
  const DenSearch::Goal is_goal = [&](Cell party, const Stalker& then) {
    return party == target && can_idle(here, then, party, facing_towards(party, then.cell));
  };
  if (is_goal(state.cell, *stalker)) {
    if (can_idle(here, *stalker, state.cell, state.facing)) return wanted;
    return game::Face{facing_towards(state.cell, stalker->cell)};
  }
  plan_ = DenSearch{situation, *stalker}.run(is_goal);
  return go_on(situation).value_or(wanted);
}

}  // namespace delvewick::sim
