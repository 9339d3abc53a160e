#include "engine/dungeon/wiring.h"

#include <map>
#include <utility>

namespace delvewick {
namespace {

void demand_names_of(const Expression& condition, Progress& wanted, std::vector<FlagId>& added) {
  for (const std::string& name : condition.names()) {
    wanted.keys.insert({name});
    if (wanted.switches.insert({name}).second) added.push_back({name});
  }
}

void demand_conditions_of_writers(const Triggers& triggers, Progress& wanted) {
  const std::vector<std::span<const Trigger>> places = triggers.by_place();
  std::multimap<FlagId, std::size_t> writers;
  for (std::size_t place = 0; place < places.size(); ++place) {
    for (const Trigger& trigger : places[place]) {
      for (const TriggerAction& action : trigger.actions) {
        if (action.flag()) writers.emplace(*action.flag(), place);
      }
    }
  }
  std::vector<std::uint8_t> is_done(places.size());
  for (std::vector<FlagId> open{wanted.switches.begin(), wanted.switches.end()}; !open.empty();) {
    const auto [first, last] = writers.equal_range(open.back());
    open.pop_back();
    for (auto writer = first; writer != last; ++writer) {
      if (std::exchange(is_done[writer->second], 1) != 0) continue;
      for (const Trigger& trigger : places[writer->second]) demand_names_of(trigger.condition, wanted, open);
    }
  }
}

}  // namespace

bool has_scripts(const Level& level) {
  if (!level.triggers.empty()) return true;
  const auto has_condition = [](const Edge& edge) {
    const auto* gate = std::get_if<Gate>(&edge);
    return gate != nullptr && !gate->open_if.empty();
  };
  // The palette is quick to look through, but may hold gates that have been removed.
  return std::ranges::any_of(level.maze.edge_palette(), has_condition) &&
         std::ranges::any_of(level.maze.built_edges(),
                             [&](EdgeId id) { return has_condition(level.maze.edge(id)); });
}

std::set<FlagId> flags_of_triggers(const Level& level) {
  std::set<FlagId> flags;
  for (const Trigger& trigger : level.triggers) {
    for (const TriggerAction& action : trigger.actions) {
      if (action.flag()) flags.insert(*action.flag());
    }
  }
  return flags;
}

Progress progress_in_demand(const Level& level) {
  Progress wanted;
  std::vector<FlagId> added;
  for (const Edge& edge : level.maze.edge_palette()) {
    if (const auto* lock = door_in_state<Locked>(edge)) wanted.keys.insert(lock->key);
    if (const auto* gate = std::get_if<Gate>(&edge)) {
      wanted.switches.insert(gate->switches.begin(), gate->switches.end());
      demand_names_of(gate->open_if, wanted, added);
    }
  }
  for (const Feature& feature : level.features) {
    if (const auto* teleporter = std::get_if<Teleporter>(&feature.kind))
      wanted.switches.insert(teleporter->switches.begin(), teleporter->switches.end());
    if (const auto* pit = std::get_if<Trap>(&feature.kind); pit != nullptr && pit->link)
      wanted.switches.insert(pit->switches.begin(), pit->switches.end());
  }
  if (!level.triggers.empty()) demand_conditions_of_writers(level.triggers, wanted);
  return wanted;
}

}  // namespace delvewick
