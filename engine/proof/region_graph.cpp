#include "engine/proof/region_graph.h"

#include <algorithm>

#include "engine/dungeon/landings.h"
#include "engine/dungeon/shape.h"

namespace delvewick::proof {
namespace {

constexpr int stands_alone = -2;
// An exit that reads more flags is worked out afresh each time.
constexpr int most_reads_remembered = 4;
constexpr int steps_to_grant_a_flag = 6;

bool is_always_two_way(const Edge& edge, Direction side) {
  const Progress nothing;
  return is_passable(passage(edge, side, nothing)) && is_passable(passage(edge, opposite(side), nothing));
}

}  // namespace

Goals goal_served_by(const FeatureKind& kind) {
  if (is<Entrance, StairsUp>(kind)) return way_up_goal;
  if (is<StairsDown>(kind)) return down_stairs_goal;
  return is<Amulet>(kind) ? amulet_goal : 0;
}

RegionGraph::RegionGraph(const Level& level, Budget& budget)
    : level_{&level}, budget_{&budget}, flags_{level}, at_{level.maze.width(), level.maze.height(), none} {
  for (const Feature& feature : level.features) {
    if (is<Teleporter>(feature.kind) || flags_.of(feature) != none) at_[feature.cell] = stands_alone;
  }
  std::vector<Cell> open;
  open.reserve(at_.area().size() / 4);
  exits_.reserve(128);
  for (const Cell cell : at_.area()) {
    if (at_[cell] < 0 && level.maze.is_floor(cell)) flood_region(cell, open);
  }
  answers_.reserve(2 * exits_.size());
  for (Exit& exit : exits_) describe(exit);
  note_features();
  add_spare_stairs();
}

void RegionGraph::flood_region(Cell first, std::vector<Cell>& open) {
  const Maze& maze = level_->maze;
  const int number = static_cast<int>(regions_.size());
  const bool alone = at_[first] == stands_alone;
  const auto first_exit = std::ssize(exits_);
  at_[first] = number;
  open.push_back(first);
  while (!open.empty()) {
    const Cell cell = open.back();
    open.pop_back();
    for (const Direction side : directions) {
      const Edge& edge = maze.edge({cell, side});
      if (is_plain_wall(edge)) continue;
      const Cell next = maze.beyond({cell, side});
      if (!alone && at_[next] == none && (is<Opening>(edge) || is_always_two_way(edge, side))) {
        at_[next] = number;
        open.push_back(next);
      } else if (alone || at_[next] != number) {
        exits_.push_back({{cell, side}});
      }
    }
  }
  // In a maze that wraps, a teleporter can be stepped onto from itself.
  if (!alone) {
    const auto leads_nowhere = [&](const Exit& exit) { return at_[maze.beyond(exit.step)] == number; };
    exits_.erase(std::remove_if(exits_.begin() + first_exit, exits_.end(), leads_nowhere), exits_.end());
  }
  regions_.push_back({static_cast<int>(first_exit), static_cast<int>(exits_.size())});
}

void RegionGraph::describe(Exit& exit) {
  const Maze& maze = level_->maze;
  const Edge& edge = maze.edge(exit.step);
  const Cell next = maze.beyond(exit.step);
  exit.into = at_[next];
  exit.is_secret = door_in_state<Secret>(edge) != nullptr;
  exit.within_reach = level_->features.find<Amulet>(next) != nullptr && !is<Wall>(edge) ? amulet_goal : 0;

  exit.first_read = static_cast<int>(reads_.size());
  const auto read = [&](int flag) {
    if (flag != none) reads_.push_back(flag);
  };
  const auto read_switches = [&](const auto* mechanism) {
    if (!mechanism) return;
    for (const SwitchId& id : mechanism->switches) read(flags_.of(id));
  };
  if (const auto* lock = door_in_state<Locked>(edge)) {
    exit.key = flags_.of(lock->key);
    exit.is_free_way = lock->free_way == exit.step.side;
    exit.is_breakable = lock->breakable;
    if (lock->free_way || lock->breakable) exit.lock = flags_.add_lock(maze.canonical(exit.step), lock->key);
    read(exit.key);
    read(exit.lock);
  }
  read_switches(std::get_if<Gate>(&edge));
  read_switches(level_->features.find<Teleporter>(next));
  read_switches(level_->features.find<Teleporter>(exit.step.cell));
  exit.read_count = static_cast<int>(reads_.size()) - exit.first_read;
  if (exit.read_count > most_reads_remembered) return;
  exit.first_answer = static_cast<int>(answers_.size());
  answers_.resize(answers_.size() + (std::size_t{1} << exit.read_count));
}

void RegionGraph::note_features() {
  for (const Feature& feature : level_->features) {
    Region& region = regions_[at_[feature.cell]];
    region.goals |= goal_served_by(feature.kind);
    goals_ |= region.goals;
    if (is<Key>(feature.kind) && region.pickups[0] == none) region.pickups[0] = flags_.of(feature);
    if (is<Switch>(feature.kind) && region.pickups[1] == none) region.pickups[1] = flags_.of(feature);
    if (is<Waystone>(feature.kind)) region.waystone = flags_.of(feature);
  }
}

// Whoever takes any flight and comes back arrives on the first. Stairs that the Amulet hides do not count.
void RegionGraph::add_spare_stairs() {
  const Goals usable = (goals_ & amulet_goal) != 0 ? way_up_goal : way_up_goal | down_stairs_goal;
  const Cell top = arrival(*level_);
  const Cell foot = arrival_from_below(*level_);
  std::vector<Exit> spares;
  for (const Feature& feature : level_->features) {
    const Goals goal = goal_served_by(feature.kind) & usable;
    const Cell first = goal == way_up_goal ? top : foot;
    if (goal == 0 || at_[first] == at_[feature.cell]) continue;
    spares.push_back(
        {.step = {feature.cell}, .into = at_[first], .first_answer = static_cast<int>(answers_.size())});
    answers_.emplace_back(Crossing{at_[first], first});
  }
  if (spares.empty()) return;

  const auto region_of = [&](const Exit& exit) { return at_[exit.step.cell]; };
  exits_.insert(exits_.end(), spares.begin(), spares.end());
  std::ranges::stable_sort(exits_, {}, region_of);
  for (int number = 0; number < std::ssize(regions_); ++number) {
    const auto own = std::ranges::equal_range(exits_, number, {}, region_of);
    regions_[number].first_exit = static_cast<int>(own.begin() - exits_.begin());
    regions_[number].end_of_exits = static_cast<int>(own.end() - exits_.begin());
  }
}

void RegionGraph::grant(Progress& progress, int flag) const {
  budget_->spend(steps_to_grant_a_flag);
  match(
      flags_[flag], [&](const KeyId& key) { progress.keys.insert(key); },
      [&](const SwitchId& lever) { progress.switches.insert(lever); },
      // At its own door, that is as good as the key.
      [&](const OpenedLock& lock) { progress.keys.insert(lock.key); }, [](const WokenWaystone&) {});
}

Crossing RegionGraph::crossing_with(const Exit& exit, const Progress& progress) const {
  budget_->spend(exit.read_count);
  const Maze& maze = level_->maze;
  const std::optional<Cell> end = step_leads_to(*level_, exit.step, progress, Secrets::found);
  if (!end) return {};
  const bool stays_open = door_in_state<Locked>(maze.edge(exit.step)) != nullptr ||
                          is_passable(passage(maze, maze.reversed(exit.step), progress), Secrets::found);
  const bool is_plain_step =
      *end == maze.beyond(exit.step) && landing(*level_, exit.step.cell, progress) == exit.step.cell;
  return {at_[*end], *end, stays_open && is_plain_step};
}

}  // namespace delvewick::proof
