#include "game/designer/editing/links.h"

#include <algorithm>
#include <set>

#include "engine/core/result.h"
#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"
#include "engine/dungeon/progress_sets.h"
#include "engine/dungeon/shortcut.h"
#include "engine/dungeon/wiring.h"
#include "game/designer/editing/condition_rows.h"
#include "game/designer/editing/things.h"

namespace delvewick::designer {
namespace {

/// Calls `visit(opener, target)` for each key or switch that something asks for.
template <class Visit>
void for_each_demand(const Level& level, const Visit& visit) {
  const auto visit_switches = [&](const std::vector<SwitchId>& switches, auto target) {
    for (const SwitchId& id : switches) visit(Switch{id}, target);
  };
  for (const EdgeId id : level.maze.built_edges()) {
    const Edge& edge = level.maze.edge(id);
    if (const auto* lock = door_in_state<Locked>(edge)) visit(Key{lock->key}, id);
    if (const auto* gate = std::get_if<Gate>(&edge)) visit_switches(gate->switches, id);
  }
  for (const Feature& feature : level.features) {
    if (const auto* teleporter = std::get_if<Teleporter>(&feature.kind))
      visit_switches(teleporter->switches, feature.cell);
    if (const auto* trap = std::get_if<Trap>(&feature.kind)) visit_switches(trap->switches, feature.cell);
  }
}

/// Calls `visit(name, target)` for each name that a condition reads.
template <class Visit>
void for_each_condition_name(const Level& level, const Visit& visit) {
  const auto visit_names = [&](const Expression& condition, auto target) {
    for (const std::string& name : condition.names()) visit(name, target);
  };
  for (const EdgeId id : level.maze.built_edges()) {
    if (const auto* gate = std::get_if<Gate>(&level.maze.edge(id))) visit_names(gate->open_if, id);
  }
  for (const Trigger& trigger : level.triggers) visit_names(trigger.condition, trigger.cell);
  for (const Conditional& conditional : level.conditionals)
    visit_names(conditional.condition, conditional.cell());
}

Progress demanded(const Level& level) {
  Progress wanted;
  for_each_demand(level, Overloaded{[&](const Key& key, auto) { wanted.keys.insert(key.id); },
                                    [&](const Switch& lever, auto) { wanted.switches.insert(lever.id); }});
  for_each_condition_name(level, [&](const std::string& name, auto) { wanted.switches.insert({name}); });
  return wanted;
}

constexpr auto key_names = names("iron", "copper", "silver", "brass", "bone", "jade");
// They are numbered, so that a row of levers reads in order in its gate's condition.
constexpr auto switch_names = names("lever");

/// A name in `these` that is not in `those`, or else a new name that is in neither.
template <class Name>
Name unmatched_or_new(const std::set<Name>& these, const std::set<Name>& those,
                      std::span<const std::string_view> stock) {
  for (const Name& name : these) {
    if (!those.contains(name)) return name;
  }
  for (std::size_t index = 0;; ++index) {
    Name name{std::string{stock[index % stock.size()]}};
    if (index >= stock.size()) name.name += fmt::format("_{}", index / stock.size() + 1);
    if (!those.contains(name)) return name;
  }
}

/// A flag that the designer has named may be the adventure's, so nothing that is painted joins it unasked.
std::set<SwitchId> stock_flags_among(std::set<SwitchId> flags) {
  std::erase_if(flags, [](const SwitchId& id) { return !is_stock_flag_name(id.name); });
  return flags;
}

void toggle(std::vector<SwitchId>& switches, const SwitchId& id) {
  if (std::erase(switches, id) == 0) switches.push_back(id);
}

/// The edge that the pointer means: a door or gate of the cell that is nearby or the only one, or else the
/// edge under the pointer.
std::optional<EdgeId> edge_under_pointer(const Maze& maze, Spot spot) {
  for (const int turn : {0, 1, 3, 2}) {
    const EdgeId id{spot.cell, turned(spot.side, turn)};
    if (is<Door, Gate>(maze.edge(id)) || (turn == 0 && spot.at_side && maze.joins_floors(id))) return id;
  }
  return std::nullopt;
}

bool link_key(Level& level, const KeyId& key, Spot to) {
  const auto id = edge_under_pointer(level.maze, to);
  if (!id) return false;
  const auto* old = door_in_state<Locked>(level.maze.edge(*id));
  level.maze.set_edge(
      *id, Door{old ? Locked{key, old->free_way, old->breakable} : Locked{key, way_back(level, *id)}});
  return true;
}

/// Adds a row for the flag to the gate's condition, or takes out those that name it.
void toggle_in_condition(Gate& gate, const SwitchId& lever, const Progress& present) {
  const std::string condition = condition_of_gate(gate);
  const auto is_key = [&](const std::string& name) { return present.keys.contains({name}); };
  std::optional<ConditionRows> rows = rows_of_condition(condition);
  if (!rows) {
    if (std::ranges::count(gate.open_if.names(), lever.name) > 0)
      throw Failure{"The gate's condition already reads that. Select the gate to change it."};
    toggle(gate.switches, lever);
    return;
  }
  if (std::erase_if(rows->rows, [&](const ConditionRow& row) { return row.name == lever.name; }) == 0)
    rows->rows.push_back({lever.name});
  set_gate_condition(gate, condition_of_rows(*rows), is_key);
}

std::vector<FlagId> flags_changed_by(std::span<const Trigger> place) {
  std::vector<FlagId> flags;
  for (const Trigger& trigger : place) {
    for (const TriggerAction& action : trigger.actions) {
      if (action.flag() && std::ranges::count(flags, *action.flag()) == 0) flags.push_back(*action.flag());
    }
  }
  return flags;
}

bool link_opener(Level& level, Spot from, Spot to) {
  if (const auto* key = level.features.find<Key>(from.cell)) return link_key(level, key->id, to);
  if (!can_start_wire(level, from)) return false;
  // A trigger keeps the flag that it is given only if the wire leads somewhere.
  Level wired = level;
  if (!link_switch(wired, flag_to_wire(wired, from).value(), to)) return false;
  level = std::move(wired);
  return true;
}

}  // namespace

bool can_start_wire(const Level& level, Spot spot) {
  if (level.features.find<Switch>(spot.cell) != nullptr) return true;
  // A teleporter is dragged to where it leads, and the pointer on a gate means the gate.
  return level.features.find<Teleporter>(spot.cell) == nullptr &&
         !(spot.at_side && is<Door, Gate>(level.maze.edge(spot.edge()))) && !triggers_at(level, spot).empty();
}

std::optional<FlagId> flag_to_wire(Level& level, Spot spot) {
  if (!can_start_wire(level, spot)) return std::nullopt;
  if (const auto* lever = level.features.find<Switch>(spot.cell)) return lever->id;
  const Trigger first = triggers_at(level, spot).front();
  if (const std::vector<FlagId> flags = flags_changed_by(triggers_at(level, spot)); !flags.empty())
    return flags.front();
  std::set<SwitchId> taken = demanded(level).switches;
  taken.merge(full_progress(level).switches);
  FlagId flag = unmatched_or_new({}, taken, switch_names);
  revise_triggers(level, [&](Trigger& trigger) {
    if (trigger == first) trigger.actions.push_back({TriggerVerb::set, flag.name});
  });
  return flag;
}

bool link_switch(Level& level, const SwitchId& lever, Spot to) {
  auto* teleporter = level.features.find<Teleporter>(to.cell);
  auto* trap = level.features.find<Trap>(to.cell);
  if ((teleporter != nullptr || trap != nullptr) && !is_on_built_edge(level, to)) {
    toggle(teleporter ? teleporter->switches : trap->switches, lever);
    return true;
  }
  const auto id = edge_under_pointer(level.maze, to);
  if (!id) return false;
  const auto* old = std::get_if<Gate>(&level.maze.edge(*id));
  Gate gate = old ? *old : Gate{{}, way_back(level, *id)};
  // A switch that is not on the level would keep the gate shut for ever, unless the adventure sets it.
  const Progress present = full_progress(level);
  std::erase_if(gate.switches, [&](const SwitchId& other) {
    return !present.switches.contains(other) && is_stock_flag_name(other.name);
  });
  if (gate.open_if.empty() || !can_be_in_condition(lever.name)) {
    toggle(gate.switches, lever);
  } else {
    toggle_in_condition(gate, lever, present);
  }
  level.maze.set_edge(*id, std::move(gate));
  return true;
}

bool is_stock_flag_name(std::string_view name) {
  constexpr auto of_generator = names("gate", "teleporter", "traps", "puzzle", "switch", shortcut_switch);
  constexpr auto of_saved_levels = names("wheel", "crank", "chain");
  const std::size_t last_letter = name.find_last_not_of("0123456789");
  const bool is_numbered = last_letter < name.size() - 1 && name[last_letter] == '_';
  const std::string_view stem = is_numbered ? name.substr(0, last_letter) : name;
  return std::ranges::count(switch_names, stem) > 0 || std::ranges::count(of_generator, stem) > 0 ||
         std::ranges::count(of_saved_levels, stem) > 0;
}

std::vector<Link> links_of(const Level& level) {
  std::vector<Feature> openers;
  std::ranges::copy_if(level.features, std::back_inserter(openers),
                       [](const Feature& feature) { return is<Key, Switch>(feature.kind); });
  for (const std::span<const Trigger> place : level.triggers.by_place()) {
    for (const FlagId& flag : flags_changed_by(place)) openers.push_back({place.front().cell, Switch{flag}});
  }
  for (const Puzzle& puzzle : level.puzzles) openers.push_back({puzzle.goal, Switch{puzzle.flag}});
  std::vector<Link> links;
  for_each_demand(level, [&](const auto& wanted, auto target) {
    for (const Feature& opener : openers) {
      if (opener.kind == FeatureKind{wanted}) links.push_back({wanted.id.name, opener.cell, target});
    }
  });
  for_each_condition_name(level, [&](const std::string& name, auto target) {
    for (const Feature& opener : openers) {
      const Link link{name, opener.cell, target};
      const bool is_read =
          opener.kind == FeatureKind{Switch{{name}}} || opener.kind == FeatureKind{Key{{name}}};
      if (is_read && link.target != decltype(link.target){opener.cell} &&
          std::ranges::count(links, link) == 0)
        links.push_back(link);
    }
  });
  return links;
}

void link(Level& level, Spot one, Spot other) {
  const bool has_moved = one.cell != other.cell || one.at_side != other.at_side;
  if (has_moved && (link_opener(level, one, other) || link_opener(level, other, one))) return;
  auto* teleporter = level.features.find<Teleporter>(one.cell);
  if (teleporter == nullptr || one.cell == other.cell || !level.maze.is_floor(other.cell)) {
    throw Failure{
        "Drag from a key to a door; from a switch, lever or plate to a gate, teleporter or trap; or from a "
        "teleporter to floor."};
  }
  teleporter->to = other.cell;
  teleporter->link.reset();
}

void rename_key(Level& level, const KeyId& from, const KeyId& to) {
  for (Conditional& conditional : level.conditionals)
    conditional.condition = or_throw(conditional.condition.renamed(from.name, to.name));
  revise_triggers(level, [&](Trigger& trigger) {
    trigger.condition = or_throw(trigger.condition.renamed(from.name, to.name));
  });
  for (const EdgeId id : level.maze.built_edges()) {
    if (const auto* gate = std::get_if<Gate>(&level.maze.edge(id)))
      level.maze.set_edge(
          id, Gate{gate->switches, gate->free_way, or_throw(gate->open_if.renamed(from.name, to.name))});
    const auto* lock = door_in_state<Locked>(level.maze.edge(id));
    if (lock != nullptr && lock->key == from)
      level.maze.set_edge(id, Door{Locked{to, lock->free_way, lock->breakable}});
  }
  revise_features(level, [&](Feature& feature) {
    if (feature.kind == FeatureKind{Key{from}}) feature.kind = Key{to};
    return true;
  });
}

KeyId key_for_new_lock(const Level& level) {
  return unmatched_or_new(full_progress(level).keys, demanded(level).keys, key_names);
}

KeyId id_for_new_key(const Level& level) {
  return unmatched_or_new(demanded(level).keys, full_progress(level).keys, key_names);
}

SwitchId switch_for_new_gate(const Level& level) {
  // Do not wire a new gate to a switch that already controls something else.
  std::set<SwitchId> taken = demanded(level).switches;
  taken.merge(flags_of_triggers(level));
  for (const Puzzle& puzzle : level.puzzles) taken.insert(puzzle.flag);
  return unmatched_or_new(stock_flags_among(full_progress(level).switches), taken, switch_names);
}

SwitchId id_for_new_switch(const Level& level) {
  return unmatched_or_new(stock_flags_among(demanded(level).switches), full_progress(level).switches,
                          switch_names);
}

std::optional<Direction> way_back(const Level& level, EdgeId id) {
  // The shortcut would bring the party round to the far side first.
  const Progress everything = full_progress_but_shortcut(level);
  const Paths paths{level.maze, arrival(level),
                    [&](EdgeId step) { return step_with_all_open(level, step, everything); }};
  const auto near = paths.distance_to(id.cell);
  const auto far = paths.distance_to(level.maze.beyond(id));
  if (!near && !far) return std::nullopt;
  return near && (!far || near <= far) ? opposite(id.side) : id.side;
}

}  // namespace delvewick::designer
