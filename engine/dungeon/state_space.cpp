#include "engine/dungeon/state_space.h"

#include "engine/dungeon/shape.h"

namespace delvewick {
namespace {

constexpr int no_region = -1;
constexpr int stands_alone = -2;

bool is_always_two_way(const Edge& edge, Direction side) {
  const Progress nothing;
  return is_passable(passage(edge, side, nothing)) && is_passable(passage(edge, opposite(side), nothing));
}

void flood_region(const Maze& maze, Cell first, Regions& regions, std::vector<Cell>& open) {
  const int number = static_cast<int>(regions.all.size());
  const bool alone = regions.at[first] == stands_alone;
  const auto first_exit = std::ssize(regions.exits);
  regions.at[first] = number;
  open.push_back(first);
  while (!open.empty()) {
    const Cell cell = open.back();
    open.pop_back();
    for (const Direction side : directions) {
      const Edge& edge = maze.edge({cell, side});
      if (is_plain_wall(edge)) continue;
      const Cell next = maze.beyond({cell, side});
      if (regions.at[next] == number) continue;
      if (!alone && regions.at[next] == no_region && (is<Opening>(edge) || is_always_two_way(edge, side))) {
        regions.at[next] = number;
        open.push_back(next);
      } else {
        regions.exits.push_back({{cell, side}});
      }
    }
  }
  regions.all.push_back({first, static_cast<int>(first_exit), static_cast<int>(regions.exits.size())});
}

}  // namespace

Regions::Regions(const Level& level, const Holdings& holdings)
    : at{level.maze.width(), level.maze.height(), no_region} {
  for (const Cell cell : holdings.pickups()) at[cell] = stands_alone;
  for (const Feature& feature : level.features) {
    if (is<Teleporter>(feature.kind)) at[feature.cell] = stands_alone;
  }
  std::vector<Cell> open;
  exits.reserve(128);
  open.reserve(at.area().size() / 4);
  for (const Cell cell : at.area()) {
    if (at[cell] < 0 && level.maze.is_floor(cell)) flood_region(level.maze, cell, *this, open);
  }
  for (const Cell cell : holdings.pickups()) all[at[cell]].is_pickup = true;

  const Progress nothing;
  const Progress everything = full_progress(level);
  for (Exit& exit : exits) {
    exit.into = at[level.maze.beyond(exit.step)];
    const std::optional<Cell> end = step_leads_to(level, exit.step, nothing);
    if (end && end == step_leads_to(level, exit.step, everything)) exit.sure_end = end;
  }
}

StateSpace::StateSpace(const Level& level, const Regions& regions, Holdings& holdings, Secrets secrets,
                       int budget)
    : level_{&level},
      regions_{&regions},
      holdings_{&holdings},
      secrets_{secrets},
      budget_{budget},
      touched_(regions.all.size()) {
  constexpr std::size_t usual_states = 256;
  states_.reserve(usual_states);
  last_move_into_.reserve(usual_states);
  moves_.reserve(2 * usual_states);
}

int StateSpace::state_at(Cell cell, int holdings, Cell came_from) {
  const int region = regions_->at[cell];
  if (regions_->all[region].is_pickup) holdings = holdings_->after_visiting(holdings, cell);
  const std::size_t region_count = regions_->all.size();
  if (const std::size_t needed = (holdings + 1) * region_count; needed > numbers_.size()) {
    over_budget_ = over_budget_ || needed > static_cast<std::size_t>(budget_);
    if (over_budget_) return none;
    numbers_.resize(needed, none);
  }
  int& number = numbers_[holdings * region_count + region];
  if (number == none) {
    number = static_cast<int>(states_.size());
    states_.push_back({region, holdings, cell, came_from});
    last_move_into_.push_back(none);
    touched_[region] = 1;
  }
  return number;
}

void StateSpace::explore_from(Cell cell, int holdings) {
  int next = static_cast<int>(states_.size());
  state_at(cell, holdings, cell);
  for (; next < std::ssize(states_) && !over_budget_; ++next) {
    const State state = states_[next];
    const Region& region = regions_->all[state.region];
    const Progress& progress = (*holdings_)[state.holdings];
    for (int index = region.first_exit; index < region.end_of_exits; ++index) {
      const Exit& exit = regions_->exits[index];
      const auto end = exit.sure_end ? exit.sure_end : step_leads_to(*level_, exit.step, progress, secrets_);
      if (!end) continue;
      touched_[exit.into] = 1;
      const int reached = state_at(*end, state.holdings, exit.step.cell);
      if (reached == none) return;
      // Several exits of a region often lead to the same state, and one move is enough.
      const int last = last_move_into_[reached];
      if (last != none && moves_[last].from == next) continue;
      last_move_into_[reached] = static_cast<int>(moves_.size());
      moves_.push_back({next, last});
    }
  }
}

std::vector<std::uint8_t> StateSpace::marks_within_reach(const std::vector<std::uint8_t>& marks) const {
  std::vector<std::uint8_t> within_reach(states_.size());
  std::vector<int> changed;
  for (int state = 0; state < std::ssize(states_); ++state) {
    within_reach[state] = marks[states_[state].region];
    if (within_reach[state] != 0) changed.push_back(state);
  }
  while (!changed.empty()) {
    const int state = changed.back();
    changed.pop_back();
    for (int move = last_move_into_[state]; move != none; move = moves_[move].next) {
      std::uint8_t& earlier = within_reach[moves_[move].from];
      if ((earlier | within_reach[state]) == earlier) continue;
      earlier |= within_reach[state];
      changed.push_back(moves_[move].from);
    }
  }
  return within_reach;
}

}  // namespace delvewick
