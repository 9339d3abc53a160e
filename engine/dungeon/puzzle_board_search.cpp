#include "engine/dungeon/puzzle_board_search.h"

#include <algorithm>
#include <queue>

namespace delvewick::puzzle {
namespace {

/// More than the plain steps of any solution.
constexpr std::int64_t cost_of_a_move = spot_count * setting_count;

/// Remembers each setting's ways, since tracing a beam is not free.
class WaysBySetting {
 public:
  explicit WaysBySetting(const Board& board) : board_{&board} {}

  Edges operator[](PuzzleSetting setting) {
    if (!ways_[setting]) ways_[setting] = ways_in(*board_, setting);
    return *ways_[setting];
  }

 private:
  const Board* board_;
  std::array<std::optional<Edges>, setting_count> ways_;
};

struct SolutionNode {
  BoardState state;
  int previous = -1;
  PuzzleAction action;
  bool is_move = false;
  bool is_solved = false;
};

std::vector<BoardStep> steps_to(const std::vector<SolutionNode>& nodes, SolutionNode last) {
  std::vector<BoardStep> steps;
  for (; last.previous >= 0; last = nodes[last.previous])
    steps.push_back({nodes[last.previous].state, last.action, last.is_move});
  std::ranges::reverse(steps);
  return steps;
}

}  // namespace

std::optional<std::vector<BoardStep>> best_solution(const Board& board, BoardState from) {
  WaysBySetting ways{board};
  std::array<Spots, setting_count> done{};
  std::vector<SolutionNode> nodes{{.state = from, .is_solved = from.spot == board.goal}};
  using Entry = std::pair<std::int64_t, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (open.emplace(0, 0); !open.empty();) {
    const Entry entry = open.top();
    open.pop();
    const SolutionNode node = nodes[entry.second];
    if (node.is_solved) return steps_to(nodes, node);
    if (holds(done[node.state.setting], node.state.spot)) continue;
    done[node.state.setting] |= only(node.state.spot);
    for_each_action(board, ways[node.state.setting], node.state, [&](PuzzleAction action, BoardOutcome end) {
      if (end.result == PuzzleResult::caught || end.result == PuzzleResult::wrong) return;
      const bool is_solved = end.result == PuzzleResult::solved;
      if (!is_solved && holds(done[end.state.setting], end.state.spot)) return;
      open.emplace(entry.first + (end.is_move ? cost_of_a_move : 1), static_cast<int>(nodes.size()));
      nodes.push_back({end.state, entry.second, action, end.is_move, is_solved});
    });
  }
  return std::nullopt;
}

std::optional<StuckState> find_stuck_state(const Board& board) {
  constexpr std::uint8_t to_goal = 1;
  constexpr std::uint8_t to_entrance = 2;
  WaysBySetting ways{board};
  std::vector<BoardState> states{{board.entrance, board.start}};
  // One more than each state's index, or 0 if it has not been met.
  std::vector<std::int16_t> numbers(static_cast<std::size_t>(spot_count) * setting_count);
  numbers[board.start * spot_count + board.entrance] = 1;
  std::vector<std::uint8_t> leads;
  std::vector<std::pair<int, int>> links;
  for (int index = 0; index < std::ssize(states); ++index) {
    const BoardState state = states[index];
    leads.push_back(state.spot == board.entrance ? to_entrance : 0);
    for_each_action(board, ways[state.setting], state, [&](PuzzleAction, BoardOutcome end) {
      if (end.result == PuzzleResult::solved) {
        leads[index] |= to_goal;
        return;
      }
      std::int16_t& number = numbers[end.state.setting * spot_count + end.state.spot];
      if (number == 0) {
        states.push_back(end.state);
        number = static_cast<std::int16_t>(states.size());
      }
      links.emplace_back(index, number - 1);
    });
  }
  // Sweeping both ways in turn carries the marks far in few rounds.
  for (bool changed = true; std::exchange(changed, false); std::ranges::reverse(links)) {
    for (const auto& [from, to] : links) {
      changed = changed || (leads[to] & ~leads[from]) != 0;
      leads[from] |= leads[to];
    }
  }
  for (int index = 0; index < std::ssize(states); ++index) {
    if (leads[index] != (to_goal | to_entrance))
      return StuckState{states[index], (leads[index] & to_goal) != 0};
  }
  return std::nullopt;
}

}  // namespace delvewick::puzzle
