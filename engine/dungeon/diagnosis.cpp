#include "engine/dungeon/diagnosis.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace delvewick {
namespace {

// Each one costs a search, and a designer mends the first few before asking again.
constexpr std::size_t most_locks_blamed = 8;

/// A key or a switch that something at the edge of the search asks for.
struct Demand {
  FeatureKind opener;
  std::string_view obstacle;
  Cell cell;
};

std::string opener_name(const FeatureKind& opener) {
  if (const auto* key = std::get_if<Key>(&opener)) return fmt::format("key '{}'", key->id.name);
  return fmt::format("switch '{}'", std::get<Switch>(opener).id.name);
}

std::vector<Demand> demands_met(const Level& level, const Regions& regions, const StateSpace& search) {
  std::vector<Demand> demands;
  for (const Exit& way_out : regions.exits) {
    const EdgeId exit = way_out.step;
    if (!search.has_touched(exit.cell) || search.has_touched(level.maze.beyond(exit))) continue;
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

bool reached_if_given(const Level& level, const Regions& regions, const Feature& opener, int budget) {
  Progress given;
  if (const auto* key = std::get_if<Key>(&opener.kind)) given.keys.insert(key->id);
  if (const auto* lever = std::get_if<Switch>(&opener.kind)) given.switches.insert(lever->id);
  Holdings holdings{level, given};
  StateSpace search{level, regions, holdings, Secrets::found, budget};
  search.explore_from(arrival(level));
  return search.has_touched(opener.cell);
}

}  // namespace

std::string place_name(Cell cell) { return fmt::format("{},{}", cell.x, cell.y); }

std::string holdings_name(const Progress& progress) {
  std::string words;
  const auto add = [&](const FeatureKind& opener) {
    words += (words.empty() ? "" : " and ") + opener_name(opener);
  };
  for (const KeyId& id : progress.keys) add(Key{id});
  for (const SwitchId& id : progress.switches) add(Switch{id});
  return words.empty() ? "nothing" : words;
}

std::vector<Fault> blame_locks(const Level& level, const Regions& regions, const StateSpace& search,
                               int budget) {
  std::map<std::string, const Feature*> openers;
  std::set<std::string> settled;
  for (const Feature& feature : level.features) {
    if (!is<Key, Switch>(feature.kind)) continue;
    openers.emplace(opener_name(feature.kind), &feature);
    if (search.has_touched(feature.cell)) settled.insert(opener_name(feature.kind));
  }

  std::vector<Fault> faults;
  std::size_t blamed = 0;
  for (const Demand& demand : demands_met(level, regions, search)) {
    const std::string name = opener_name(demand.opener);
    if (!settled.insert(name).second) continue;
    if (++blamed > most_locks_blamed) break;
    const std::string obstacle = fmt::format("{} at {}", demand.obstacle, place_name(demand.cell));
    const auto found = openers.find(name);
    if (found == openers.end()) {
      faults.push_back({FaultKind::missing_opener,
                        fmt::format("the {} needs {}, which is nowhere on this level", obstacle, name),
                        {demand.cell}});
    } else if (const Feature& opener = *found->second; reached_if_given(level, regions, opener, budget)) {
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

std::vector<Fault> list_unreached(const Level& level, const StateSpace& search) {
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

}  // namespace delvewick
