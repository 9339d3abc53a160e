#include "engine/proof/region_graph.h"

#include <algorithm>

#include "engine/dungeon/landings.h"
#include "engine/dungeon/sides.h"
#include "engine/dungeon/wiring.h"

namespace delvewick::proof {
namespace {

constexpr int stands_alone = -2;
// An exit that reads more flags than this is not cached.
constexpr int most_reads_remembered = 4;
constexpr int steps_to_grant_a_flag = 6;
constexpr int steps_to_run_a_site = 10;
// With no scripts and fewer hindering flags, it is quicker to prove them together.
constexpr int fewest_hindrances_proved_apart = 8;

bool is_always_two_way(const Edge& edge, Direction side) {
  if (is<Opening>(edge)) return true;
  if (is<Gate>(edge)) return false;
  const Progress nothing;
  return is_passable(passage(edge, side, nothing)) && is_passable(passage(edge, opposite(side), nothing));
}

}  // namespace

Goals goal_served_by(const FeatureKind& kind) {
  if (is<Entrance, StairsUp>(kind)) return way_up_goal;
  if (is<StairsDown>(kind)) return down_stairs_goal;
  return is<GoalItem>(kind) ? goal_item_goal : 0;
}

RegionGraph::RegionGraph(const Level& level, Budget& budget)
    : level_{&level},
      budget_{&budget},
      shared_{std::make_shared<SharedParts>(
          SharedParts{FlagTable{level}, {level.maze.width(), level.maze.height(), none}})} {
  for (const Feature& feature : level.features) {
    if (is<Teleporter>(feature.kind) || flags_.of(feature) != none) at_[feature.cell] = stands_alone;
  }
  find_sites();
  std::vector<Cell> open(at_.area().size() + 1);
  regions_.reserve(32);
  exits_.reserve(128);
  for (const Cell cell : at_.area()) {
    // As one test, which nearly always fails, this is predicted well.
    if (at_[cell] * static_cast<int>(level.maze.is_floor(cell)) < 0) flood_region(cell, open);
  }
  answers_.reserve(2 * exits_.size());
  for (Exit& exit : exits_) describe(exit);
  note_features();
  add_spare_stairs();
  hindering_ = flags_.all_hindering();
  if (flags_.hindering_count() >= fewest_hindrances_proved_apart || has_scripts(level)) form_groups();
}

void RegionGraph::find_sites() {
  for (const std::span<const Trigger> place : level_->triggers.by_place()) {
    const Trigger& first = place.front();
    TriggerSite site{first.side ? Touch::using_side({first.cell, *first.side})
                                : Touch::stepping_into(first.cell)};
    for (const Trigger& trigger : place) {
      for (const TriggerAction& action : trigger.actions) {
        if (action.flag() && flags_.of(*action.flag()) != none)
          flags_.list_flags_named(action.text, site.flags);
      }
    }
    if (site.flags.empty()) continue;
    for (const Trigger& trigger : place) {
      for (const std::string& name : trigger.condition.names()) flags_.list_flags_named(name, site.flags);
    }
    std::ranges::sort(site.flags);
    site.flags.erase(std::ranges::unique(site.flags).begin(), site.flags.end());
    site.cost =
        steps_to_run_a_site + cost_of(place) + steps_to_grant_a_flag * static_cast<int>(site.flags.size());
    if (!first.side) at_[first.cell] = stands_alone;
    sites_.push_back(std::move(site));
  }
}

// `open` is a stack with room for every cell, and one more.
void RegionGraph::flood_region(Cell first, std::vector<Cell>& open) {
  const Maze& maze = level_->maze;
  const int number = static_cast<int>(regions_.size());
  const bool alone = at_[first] == stands_alone;
  const auto first_exit = std::ssize(exits_);
  at_[first] = number;
  std::size_t waiting = 0;
  open[waiting++] = first;
  const auto look_closely = [&](EdgeId step) {
    const Cell next = maze.beyond(step);
    if (!alone && at_[next] == none && is_always_two_way(maze.edge(step), step.side)) {
      at_[next] = number;
      open[waiting++] = next;
    } else if (alone || at_[next] != number) {
      exits_.push_back({step});
    }
  };
  while (waiting > 0) {
    const Cell cell = open[--waiting];
    const CellEdges edges = edges_round(maze, cell);
    const Sides plain = alone ? Sides{} : edges.open;
    // A side that is not plain leads back to the cell itself, which is neither fresh nor outward.
    const Sides fresh = Sides::where([&](Direction side) { return at_[plain.step(cell, side)] == none; });
    const Sides outward = Sides::where([&](Direction side) { return at_[plain.step(cell, side)] != number; });
    const Sides ways = edges.other.with(edges.open);
    if (!ways.without(plain).with(outward.without(fresh)).empty()) {
      for (const Direction side : ways) look_closely({cell, side});
      continue;
    }
    // Most cells have only openings into their own region, and those need no branch.
    for (const Direction side : directions) {
      at_[fresh.step(cell, side)] = number;
      open[waiting] = cell + side;
      waiting += static_cast<std::size_t>(fresh.has(side));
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
  exit.within_reach =
      level_->features.find<GoalItem>(next) != nullptr && !is<Wall>(edge) ? goal_item_goal : 0;

  exit.first_read = static_cast<int>(reads_.size());
  const auto read = [&](int flag) {
    if (flag != none) reads_.push_back(flag);
  };
  const auto read_switches = [&](const auto* mechanism) {
    if (!mechanism) return;
    for (const SwitchId& id : mechanism->switches) read(flags_.of(id));
  };
  if (const auto* gate = std::get_if<Gate>(&edge)) {
    for (const std::string& name : gate->open_if.names()) flags_.list_flags_named(name, reads_);
  }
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
  for (int site = 0; site < std::ssize(sites_); ++site) {
    Region& region = regions_[at_[sites_[site].touch.cell]];
    if (sites_[site].touch.side) {
      region.levers.push_back(site);
    } else {
      region.plate = site;
    }
  }
}

// A party that takes any staircase and returns arrives on the first one. Stairs hidden by the goal do not
// count.
void RegionGraph::add_spare_stairs() {
  const Goals usable = (goals_ & goal_item_goal) != 0 ? way_up_goal : way_up_goal | down_stairs_goal;
  const Cell top = arrival(*level_);
  const Cell foot = arrival_from_below(*level_);
  std::vector<FixedExit> spares;
  for (const Feature& feature : level_->features) {
    const Goals goal = goal_served_by(feature.kind) & usable;
    if (goal == 0) continue;
    const Cell first = goal == way_up_goal ? top : foot;
    // Coming back to the same cell throws its switch again, if a trigger has cleared that.
    const bool throws_again = !sites_.empty() && regions_[at_[first]].pickups[1] != none;
    if (at_[first] == at_[feature.cell] && !throws_again) continue;
    spares.push_back({{.step = {feature.cell}, .into = at_[first], .is_step = false}, {at_[first], first}});
  }
  if (!spares.empty()) add_fixed_exits(spares);
}

void RegionGraph::add_fixed_exits(const std::vector<FixedExit>& exits) {
  for (const FixedExit& fixed : exits) {
    Exit& added = exits_.emplace_back(fixed.exit);
    added.read_count = 0;
    added.first_answer = static_cast<int>(answers_.size());
    added.group = none;
    answers_.emplace_back(fixed.crossing);
  }
  const auto region_of = [&](const Exit& exit) { return at_[exit.step.cell]; };

  const auto added = exits_.end() - std::ssize(exits);
  std::ranges::stable_sort(added, exits_.end(), {}, region_of);
  std::ranges::inplace_merge(exits_, added, {}, region_of);
  int next = 0;
  for (int number = 0; number < std::ssize(regions_); ++number) {
    regions_[number].first_exit = next;
    while (next < std::ssize(exits_) && region_of(exits_[next]) == number) ++next;
    regions_[number].end_of_exits = next;
  }
}

void RegionGraph::grant(Progress& progress, int flag) const {
  budget_->spend(steps_to_grant_a_flag);
  flags_.grant(progress, flag);
}

FlagSet RegionGraph::after_arriving(int region, FlagSet flags) const {
  for (const int flag : regions_[region].pickups) flags.add(flag);
  return flags;
}

std::optional<FlagSet> RegionGraph::after_running(int site, const FlagSet& flags) const {
  if (site == none) return std::nullopt;
  const TriggerSite& place = sites_[site];
  budget_->spend(place.cost + flags.cost());
  Progress before;
  for (const int flag : place.flags) {
    if (flags.has(flag)) flags_.grant(before, flag);
  }
  const std::optional<Progress> progress = result_of(*level_, before, place.touch).progress;
  if (!progress) return std::nullopt;
  FlagSet after = flags;
  for (const int flag : place.flags) after.put(flag, flags_.is_on(*progress, flag));
  return after == flags ? std::nullopt : std::optional{std::move(after)};
}

Crossing RegionGraph::crossing_with(const Exit& exit, const Progress& progress) const {
  budget_->spend(exit.read_count);
  const Maze& maze = level_->maze;
  if (const auto* gate = std::get_if<Gate>(&maze.edge(exit.step))) budget_->spend(4 * gate->open_if.size());
  const std::optional<Cell> end = step_leads_to(*level_, exit.step, progress, Secrets::found);
  if (!end) return {};
  const bool stays_open = door_in_state<Locked>(maze.edge(exit.step)) != nullptr ||
                          is_passable(passage(maze, maze.reversed(exit.step), progress), Secrets::found);
  const bool is_plain_step =
      *end == maze.beyond(exit.step) && landing(*level_, exit.step.cell, progress) == exit.step.cell;
  return {at_[*end], *end, stays_open && is_plain_step};
}

}  // namespace delvewick::proof
