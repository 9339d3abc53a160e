#include "engine/proof/hindrances.h"

#include <map>

#include "engine/proof/disjoint_sets.h"

namespace delvewick::proof {
namespace {

/// The names that one gate, teleporter or place of triggers uses together.
struct Wire {
  std::vector<std::string> names;
  bool hinders = false;
};

Wire wire_of(const std::vector<SwitchId>& switches, const Expression& condition) {
  Wire wire{{condition.names().begin(), condition.names().end()}};
  for (std::size_t name = 0; name < wire.names.size(); ++name)
    wire.hinders = wire.hinders || condition.can_be_falsified_by(name);
  for (const SwitchId& id : switches) wire.names.push_back(id.name);
  return wire;
}

Wire wire_of(std::span<const Trigger> place, const Progress& wanted) {
  Wire wire;
  for (const Trigger& trigger : place) {
    for (const TriggerAction& action : trigger.actions) {
      if (!action.flag() || !wanted.switches.contains(*action.flag())) continue;
      wire.names.push_back(action.text);
      const bool only_sets = action.verb == TriggerVerb::set || action.verb == TriggerVerb::may_set;
      wire.hinders = wire.hinders || !only_sets || action.amount != 1;
    }
  }
  if (wire.names.empty()) return wire;
  for (const Trigger& trigger : place) {
    wire.hinders = wire.hinders || !trigger.condition.empty();
    std::ranges::copy(trigger.condition.names(), std::back_inserter(wire.names));
  }
  return wire;
}

std::vector<Wire> wires_of(const Level& level, const Progress& wanted) {
  std::vector<Wire> wires;
  for (const Edge& edge : level.maze.edge_palette()) {
    if (const auto* gate = std::get_if<Gate>(&edge)) wires.push_back(wire_of(gate->switches, gate->open_if));
  }
  for (const Feature& feature : level.features) {
    if (const auto* teleporter = std::get_if<Teleporter>(&feature.kind))
      wires.push_back({wire_of(teleporter->switches, {}).names, true});
  }
  for (const std::span<const Trigger> place : level.triggers.by_place())
    wires.push_back(wire_of(place, wanted));
  return wires;
}

}  // namespace

std::set<std::string> hindering_names(const Level& level, const Progress& wanted) {
  const std::vector<Wire> wires = wires_of(level, wanted);
  // One extra set, after those of the wires, collects everything that can hinder.
  const int hindering = static_cast<int>(wires.size());
  DisjointSets joined{hindering + 1};
  std::map<std::string, int> first_wires;
  for (int wire = 0; wire < hindering; ++wire) {
    if (wires[wire].hinders) joined.join(wire, hindering);
    for (const std::string& name : wires[wire].names)
      joined.join(wire, first_wires.try_emplace(name, wire).first->second);
  }
  std::set<std::string> names;
  for (const auto& [name, wire] : first_wires) {
    if (joined.root_of(wire) == joined.root_of(hindering)) names.insert(name);
  }
  return names;
}

}  // namespace delvewick::proof
