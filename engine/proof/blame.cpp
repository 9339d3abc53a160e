#include "engine/proof/blame.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/dungeon/landings.h"
#include "engine/dungeon/progress_sets.h"
#include "engine/dungeon/wiring.h"
#include "engine/proof/diagnosis.h"
#include "engine/proof/enclosure.h"

namespace delvewick::proof {
namespace {

// Each blamed lock costs a search, and a designer fixes the first few before checking again anyway.
constexpr std::size_t most_locks_blamed = 8;

/// A key or switch that is needed where the search stopped.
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
  const Reach reach = find_reach_from_arrival(graph, Secrets::found, Wanted::goals_and_all_floor, budget,
                                              graph.flags().of(opener));
  return VisitedCells{graph, reach}.has_touched(opener.cell);
}

std::vector<Fault> blame_locks(const VisitedCells& search, Budget& budget) {
  const Level& level = search.graph.level();
  std::map<std::string, const Feature*> openers;
  std::set<std::string> settled;
  for (const FlagId& flag : flags_of_triggers(level)) settled.insert(opener_name(Switch{flag}));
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

/// Blames the gates at which the search stopped, if a condition or a trigger controls them.
std::vector<Fault> blame_scripted_gates(const VisitedCells& search) {
  const Level& level = search.graph.level();
  const Progress present = full_progress(level);
  const std::set<FlagId> of_triggers = flags_of_triggers(level);
  std::vector<Fault> faults;
  std::set<EdgeId> blamed;
  for (const Exit& exit : search.graph.exits()) {
    const auto* gate = std::get_if<Gate>(&level.maze.edge(exit.step));
    if (gate == nullptr || !exit.is_step || !search.stopped_at(exit) || !blamed.insert(exit.step).second)
      continue;
    const auto flag =
        std::ranges::find_if(gate->switches, [&](const FlagId& id) { return of_triggers.contains(id); });
    if (gate->open_if.empty() && flag == gate->switches.end()) continue;
    Fault fault{FaultKind::unreachable,
                fmt::format("the gate at {} needs '{}', which never holds while the party stands there",
                            place_name(exit.step.cell),
                            gate->open_if.empty() ? std::string_view{flag->name} : gate->open_if.text()),
                {exit.step.cell}};
    for (const std::string& name : gate->open_if.names()) {
      if (present.keys.contains({name}) || present.switches.contains({name})) continue;
      fault.kind = FaultKind::missing_opener;
      fault.words += fmt::format("; nothing on this level sets '{}'", name);
    }
    faults.push_back(std::move(fault));
    if (faults.size() == most_locks_blamed) break;
  }
  return faults;
}

std::string_view party_name(const std::vector<PartyMove>& moves) {
  std::string_view name = "a party";
  for (const PartyMove& move : moves) {
    if (move.kind == PartyMove::Kind::come_down) name = "a party back from town";
    if (move.kind == PartyMove::Kind::climb_up) name = "a party from the down stairs";
    if (move.kind == PartyMove::Kind::use_waystone) name = "a party back by the waystone";
  }
  return name;
}

Fault stranded_fault(const Level& level, const std::string& party, const WayToDeadEnd& way, Secrets secrets) {
  const auto [goal, goal_cell] = first_goal(level, way.lost);
  return {FaultKind::stranded,
          fmt::format("{} {} with {} cannot reach {} at {}{}", party, place_name(way.cell),
                      progress_name(level, way.progress), goal, place_name(goal_cell),
                      secrets == Secrets::found ? " once secret doors are found" : ""),
          {way.cell, goal_cell}};
}

std::vector<Fault> list_unreached(const VisitedCells& search) {
  const Level& level = search.graph.level();
  std::vector<Fault> faults;
  for (const Feature& feature : level.features) {
    if (!is<StairsDown, GoalItem>(feature.kind) || search.has_touched(feature.cell)) continue;
    faults.push_back({FaultKind::unreachable,
                      fmt::format("the {} at {} cannot be reached from the arrival at {}",
                                  is<GoalItem>(feature.kind) ? "goal" : "down stairs",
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
  return {"the goal", *goal_of(level)};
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
  std::ranges::move(blame_scripted_gates({graph, reach}), std::back_inserter(faults));
  std::ranges::move(list_unreached({graph, reach}), std::back_inserter(faults));
  return faults;
}

Fault blame_dead_end(const Level& level, WayToDeadEnd way, Secrets secrets, bool is_shortest) {
  std::string party = fmt::format("{} that ", party_name(way.moves));
  std::vector<Cell> forced;
  for (const PartyMove& move : way.moves) {
    if (move.kind != PartyMove::Kind::force) continue;
    party += fmt::format("forces the door at {} and ", place_name(move.cell));
    forced.push_back(move.cell);
  }
  const PartyMove last = way.moves.empty() ? PartyMove{PartyMove::Kind::come_down} : way.moves.back();
  if (last.kind == PartyMove::Kind::step) {
    party += fmt::format("goes from {} to", place_name(last.cell));
  } else if (last.kind == PartyMove::Kind::use) {
    const std::string_view look = look_of(level.triggers.at(last.cell, last.side));
    party += fmt::format("uses the {} at", look.empty() ? "trigger" : look);
  } else {
    party += "starts at";
  }
  Fault fault = stranded_fault(level, party, way, secrets);
  fault.cells.insert(fault.cells.end(), forced.begin(), forced.end());
  if (const std::string barriers = enclosure_name(level, way.cell, way.progress, secrets); !barriers.empty())
    fault.words += "; it is shut in by " + barriers;
  if (!way.moves.empty()) {
    fault.words +=
        fmt::format("; {} way into this dead end is {} move{}: {}", is_shortest ? "the shortest" : "one",
                    way.moves.size(), way.moves.size() == 1 ? "" : "s", moves_name(way.moves));
  }
  fault.moves = std::move(way.moves);
  return fault;
}

Fault blame_dead_end(const Level& level, Cell cell, const Progress& progress, Goals lost, Secrets secrets) {
  Fault fault = stranded_fault(level, "a party that comes to", {{}, cell, progress, lost}, secrets);
  fault.words += "; there are too many ways into this dead end to list one";
  return fault;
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
