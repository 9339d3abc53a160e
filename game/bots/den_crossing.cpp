#include "game/bots/den_crossing.h"

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>

#include <queue>
#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "game/rules/queries/surroundings.h"

namespace delvewick::sim {
namespace {

using game::Stalker;
using game::StalkResult;
using game::StalkRule;
using DenMove = DenCrossing::Move;

constexpr std::size_t most_den_states = 4000;

Direction facing_towards(Cell party, Cell cell) {
  return *std::ranges::find_if(directions,
                               [&](Direction way) { return game::is_watching(party, way, cell); });
}

// The stalker whose den is within `margin` of the cell. One that hides from the finale is as still as if
// held.
std::optional<Stalker> stalker_near(game::Situation situation, Cell cell, int margin = 0) {
  for (Stalker stalker : game::known_stalkers(situation)) {
    if (!stalker.den.area.grown(margin).contains(cell)) continue;
    stalker.den.snared = !is_prowling(situation, stalker);
    return stalker;
  }
  return std::nullopt;
}

bool can_idle(const game::LevelState& here, Stalker stalker, Cell party, Direction facing) {
  if (stalk(here, stalker, party, facing) == StalkResult::catches) return false;
  // There must still be time to get away afterwards.
  return !stalker.den.mark || std::ranges::any_of(directions, [&](Direction way) {
    const Cell next = party + way;
    Stalker then = stalker;
    return passage(apparent_edge(here.level.maze, {party, way}, here.knowledge), way, here.progress) ==
               Passage::clear &&
           next != then.cell &&
           stalk(here, then, next, facing_towards(next, then.cell)) != StalkResult::catches;
  });
}

// It must be able to spend a turn where it is going, on a chest or a door.
bool can_idle_watching(const game::LevelState& here, const Stalker& stalker, Cell party) {
  return can_idle(here, stalker, party, facing_towards(party, stalker.cell));
}

// Best first, over where the party and the stalker stand and what the stalker is about to do.
class DenSearch {
 public:
  DenSearch(game::Situation situation, const Stalker& stalker, Cell target)
      : here_{situation.state.here()},
        ground_{stalker.den.area.grown(1)},
        target_{target},
        to_target_{here_.level.maze, target,
                   [&](EdgeId back) -> std::optional<Cell> {
                     const EdgeId step = here_.level.maze.reversed(back);
                     return ground_.contains(step.cell) && is_open(step) ? std::optional{step.cell}
                                                                         : std::nullopt;
                   }},
        nodes_{{situation.state.cell, stalker}} {
    for (const game::SeenGroup& group : groups_in_view(situation, cells_in_view(situation))) {
      if (group.kind != stalker.kind && group.cell != target) blocked_.insert(group.cell);
    }
  }

  /// Empty if there is no safe way.
  std::deque<DenMove> run() {
    queue_.emplace(0, 0);
    while (!queue_.empty() && nodes_.size() < most_den_states) {
      const std::size_t next = queue_.top().second;
      queue_.pop();
      if (next > 0 && nodes_[next].party == target_ &&
          can_idle_watching(here_, nodes_[next].stalker, target_))
        return moves_to(next);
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
    int cost = 0;
  };
  using Candidate = std::pair<int, std::size_t>;

  bool is_open(EdgeId step) const {
    return here_.knowledge.has_explored(step.cell) &&
           passage(apparent_edge(here_.level.maze, step, here_.knowledge), step.side, here_.progress) ==
               Passage::clear;
  }

  bool can_step(const Node& from, Direction way) const {
    const Cell to = from.party + way;
    if (!is_open({from.party, way}) || to == from.stalker.cell || !to_target_.reaches(to) ||
        blocked_.contains(to))
      return false;
    return to == target_ || (here_.level.features.find<Teleporter>(to) == nullptr &&
                             apparent_look(here_.level, to, std::nullopt, here_.knowledge).empty());
  }

  void try_turn(std::size_t parent, std::optional<Direction> step) {
    constexpr int cost_of_hazard = 8;
    if (step && !can_step(nodes_[parent], *step)) return;
    Node node = nodes_[parent];
    if (step) node.party = node.party + *step;
    node.parent = parent;
    node.step = step;
    node.facing = facing_towards(node.party, node.stalker.cell);
    node.cost += step && here_.level.features.find<Hazard>(node.party) != nullptr ? cost_of_hazard : 1;
    add_node(node);
    if (node.stalker.rule != StalkRule::creep) return;
    // Looking away is how one that creeps is drawn off its post.
    node.facing = opposite(node.facing);
    add_node(node);
  }

  void add_node(Node node) {
    if (stalk(here_, node.stalker, node.party, node.facing) == StalkResult::catches) return;
    const Stalker& after = node.stalker;
    const Direction facing = after.rule == StalkRule::charge ? after.facing : Direction::north;
    if (!seen_.emplace(node.party, after.cell, facing, after.den.mark, after.den.wait).second) return;
    queue_.emplace(node.cost + 2 * to_target_.distance_to(node.party).value_or(0), nodes_.size());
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
  Area ground_;
  Cell target_;
  Paths to_target_;
  std::vector<Node> nodes_;
  std::set<Cell> blocked_;
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> queue_;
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
      stalker_near(situation, state.cell, 1) != move.stalker) {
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
  std::optional<Stalker> stalker = stalker_near(situation, state.cell);
  if (!stalker && step != nullptr) stalker = stalker_near(situation, state.cell + step->way);
  if (!stalker) return wanted;

  Cell target = state.cell;
  if (step != nullptr) {
    const EdgeId first{state.cell, step->way};
    const auto on_route = std::ranges::find(route, first);
    target =
        end_of_crossing(here, stalker->den.area,
                        on_route == route.end() ? std::span{&first, 1} : std::span{on_route, route.end()});
  }
  if (target == state.cell && can_idle_watching(here, *stalker, target)) {
    if (can_idle(here, *stalker, state.cell, state.facing)) return wanted;
    return game::Face{facing_towards(state.cell, stalker->cell)};
  }
  plan_ = DenSearch{situation, *stalker, target}.run();
  if (auto move = go_on(situation)) return *std::move(move);
  // One that is held in the way tears free if the party fights it and runs. Any other moves in time.
  const bool would_attack =
      step != nullptr && state.cell + step->way == stalker->cell && !stalker->den.snared;
  return would_attack ? game::Search{} : wanted;
}

}  // namespace delvewick::sim
