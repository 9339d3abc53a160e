#include "engine/proof/blame.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/dungeon/landings.h"
#include "engine/proof/diagnosis.h"

namespace delvewick::proof {
namespace {

// Each one costs a search, and a designer mends the first few before asking again.
constexpr std::size_t most_locks_blamed = 8;

/// A key or a switch that something at the edge of the search asks for.
struct Requirement {
  FeatureKind opener;
  std::string_view obstacle;
  Cell cell;
};

/// The cells that a search set foot on.
struct VisitedCells {
  const RegionGraph& graph;
  const Reach& reach;

  bool has_touched(Cell cell) const { return reach.touched[graph.region_at(cell)] != 0; }
  bool stopped_at(const Exit& exit) const {
    return has_touched(exit.step.cell) && reach.touched[exit.into] == 0;
  }
};

std::vector<Requirement> demands_met(const VisitedCells& search) {
  const Level& level = search.graph.level();
  std::vector<Requirement> demands;
  for (const Exit& way_out : search.graph.exits()) {
    const EdgeId exit = way_out.step;
    if (!search.stopped_at(way_out)) continue;
    const Edge& edge = level.maze.edge(exit);
    if (const auto* lock = door_in_state<Locked>(edge))
      demands.push_back({Key{lock->key}, "door", exit.cell});
    if (const auto* gate = std::get_if<Gate>(&edge)) {
      for (const SwitchId& id : gate->switches) demands.push_back({Switch{id}, "gate", exit.cell});
    }
  }
  for (const Feature& feature : level.features) {
    const auto* teleporter = std::get_if<Teleporter>(&feature.kind);
    if (!teleporter || !search.has_touched(feature.cell) || search.has_touched(teleporter->to)) continue;
    for (const SwitchId& id : teleporter->switches)
      demands.push_back({Switch{id}, "teleporter", feature.cell});
  }
  return demands;
}

bool reached_if_given(const RegionGraph& graph, const Feature& opener, Budget& budget) {
  FlagSet given{graph.flags().size()};
  given.add(graph.flags().of(opener));
  const Reach reach = find_reach(graph, graph.region_at(arrival(graph.level())), given, Secrets::found,
                                 Wanted::goals_and_all_floor, budget);
  return VisitedCells{graph, reach}.has_touched(opener.cell);
}

std::vector<Fault> blame_locks(const VisitedCells& search, Budget& budget) {
  const Level& level = search.graph.level();
  std::map<std::string, const Feature*> openers;
  std::set<std::string> settled;
  for (const Feature& feature : level.features) {
    if (!is<Key, Switch>(feature.kind)) continue;
    openers.emplace(opener_name(feature.kind), &feature);
    if (search.has_touched(feature.cell)) settled.insert(opener_name(feature.kind));
  }

  std::vector<Fault> faults;
  std::size_t blamed = 0;
  for (const Requirement& demand : demands_met(search)) {
    const std::string name = opener_name(demand.opener);
    if (!settled.insert(name).second) continue;
    if (++blamed > most_locks_blamed) break;
    const std::string obstacle = fmt::format("{} at {}", demand.obstacle, place_name(demand.cell));
    const auto found = openers.find(name);
    if (found == openers.end()) {
      faults.push_back({FaultKind::missing_opener,
                        fmt::format("the {} needs {}, which is nowhere on this level", obstacle, name),
                        {demand.cell}});
    } else if (const Feature& opener = *found->second; reached_if_given(search.graph, opener, budget)) {
      faults.push_back(
          {FaultKind::behind_own_lock,
           fmt::format("{} at {} lies behind its own {}", name, place_name(opener.cell), obstacle),
           {opener.cell, demand.cell}});
    } else {
      faults.push_back({FaultKind::unreachable,
                        fmt::format("the {} needs {} at {}, which cannot be reached", obstacle, name,
                                    place_name(opener.cell)),
                        {opener.cell, demand.cell}});
    }
  }
  return faults;
}

std::vector<Fault> list_unreached(const VisitedCells& search) {
  const Level& level = search.graph.level();
  std::vector<Fault> faults;
  for (const Feature& feature : level.features) {
    if (!is<StairsDown, Amulet>(feature.kind) || search.has_touched(feature.cell)) continue;
    faults.push_back({FaultKind::unreachable,
                      fmt::format("the {} at {} cannot be reached from the arrival at {}",
                                  is<Amulet>(feature.kind) ? "Amulet" : "down stairs",
                                  place_name(feature.cell), place_name(arrival(level))),
                      {feature.cell}});
  }
  std::vector<Cell> cut_off = level.maze.floor_cells();
  std::erase_if(cut_off, [&](Cell cell) { return search.has_touched(cell); });
  if (!cut_off.empty()) {
    const std::string first = place_name(cut_off.front());
    std::string words = cut_off.size() == 1 ? fmt::format("the floor at {} cannot be reached", first)
                                            : fmt::format("{} floor cells cannot be reached, the first at {}",
                                                          cut_off.size(), first);
    faults.push_back({FaultKind::unreachable, std::move(words), std::move(cut_off)});
  }
  return faults;
}

}  // namespace

std::pair<std::string_view, Cell> first_goal(const Level& level, Goals goals) {
  if ((goals & way_up_goal) != 0) return {"the way up", arrival(level)};
  if ((goals & down_stairs_goal) != 0) return {"the down stairs", arrival_from_below(level)};
  return {"the Amulet", *goal_of(level)};
}

std::vector<Fault> blame_unreached(const RegionGraph& graph, const Reach& reach, Budget& budget) {
  if (reach.untouched == 0) {
    const auto [goal, cell] = first_goal(graph.level(), graph.goals() & ~reach.goals);
    return {{FaultKind::unreachable,
             fmt::format("{} at {} cannot be used: a teleporter there carries the party off", goal,
                         place_name(cell)),
             {cell}}};
  }
  std::vector<Fault> faults = blame_locks({graph, reach}, budget);
  std::ranges::move(list_unreached({graph, reach}), std::back_inserter(faults));
  return faults;
}

Fault blame_secrets(const RegionGraph& graph, const Reach& reach) {
  const auto [goal, cell] = first_goal(graph.level(), graph.goals() & ~reach.goals);
  Fault fault{FaultKind::needs_secret,
              fmt::format("{} at {} cannot be reached without a secret door", goal, place_name(cell)),
              {cell}};
  for (const Exit& exit : graph.exits()) {
    const bool would_open = passage(graph.level().maze, exit.step, {}) == Passage::hidden;
    if (!would_open || !VisitedCells{graph, reach}.stopped_at(exit)) continue;
    if (fault.cells.size() == 1) fault.words += ", such as the one at " + place_name(exit.step.cell);
    fault.cells.push_back(exit.step.cell);
  }
  return fault;
}

}  // namespace delvewick::proof
