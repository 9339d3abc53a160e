// Finds a floor's regions, arcs and groups.

#include <algorithm>

#include "engine/dungeon/passage.h"
#include "engine/proof/diagnosis.h"
#include "engine/proof/disjoint_sets.h"
#include "engine/proof/puzzle_rooms.h"
#include "engine/story/condition_names.h"
#include "engine/story/level_links.h"
#include "engine/story/page_graph.h"
#include "engine/story/proof/floor_graph.h"

namespace delvewick::story {
namespace {

using Names = std::vector<std::string>;

// Places and secret doors join groups under names that no flag can have.
constexpr std::string_view secrets_name = " secrets";
std::string name_of_place(Cell cell, std::optional<Direction> side = std::nullopt) {
  return fmt::format(" {} {}", place_name(cell), side ? name_of(*side) : "");
}

void add_switch_names(const std::vector<SwitchId>& switches, Names& names) {
  std::ranges::transform(switches, std::back_inserter(names), &SwitchId::name);
}

bool changes_something(const Trigger& trigger) {
  return has_story_action(trigger) ||
         std::ranges::any_of(trigger.actions, changes_flag, &TriggerAction::verb);
}

/// The names that decide whether a step crosses the edge. Nothing if none ever does.
std::optional<Names> names_of_edge(const Maze& maze, EdgeId step) {
  const Edge& edge = maze.edge(step);
  if (const auto* lock = door_in_state<Locked>(edge)) return Names{lock->key.name};
  if (const auto* gate = std::get_if<Gate>(&edge); gate != nullptr && gate->free_way != step.side) {
    Names names{gate->open_if.names().begin(), gate->open_if.names().end()};
    add_switch_names(gate->switches, names);
    if (names.empty()) names.push_back(" gate" + name_of_place(step.cell, step.side));
    return names;
  }
  const Passage way = passage(edge, step.side, {});
  if (way == Passage::hidden) return Names{std::string{secrets_name}};
  return is_passable(way) ? std::optional{Names{}} : std::nullopt;
}

}  // namespace

class FloorGraphBuilder {
 public:
  FloorGraphBuilder(const Story& story, FloorGraph& graph)
      : story_{story}, graph_{graph}, level_{graph.level_} {
    for (const FlagId& flag : campaign_flags_of(story, level_)) campaign_flags_.insert(flag.name);
  }

  void build() {
    const std::vector<Cell> cells = level_.maze.floor_cells();
    graph_.regions_ = {level_.maze.width(), level_.maze.height()};
    for (const Cell cell : level_.maze.area()) graph_.regions_[cell] = no_region;
    for (const Cell cell : cells) wire_cell(cell);
    for (const Cell cell : cells) {
      if (graph_.regions_[cell] == no_region) flood_region(cell);
    }
    graph_.arcs_from_.resize(graph_.homes_.size());
    for (const Cell cell : cells) {
      add_cell_arcs(cell);
      for (const Direction side : directions) {
        add_side_arcs({cell, side});
        add_steps({cell, side});
      }
    }
    for (const MonsterGroup& group : level_.monsters) {
      if (group.boss) add_in_place(FloorArc::Kind::boss, {group.cell}, {});
    }
    number_groups();
  }

 private:
  // An event's flags belong with the trigger that starts it, since the event may run whenever that does.
  void add_event_names(const StoryEvent& event, Names& names) const {
    const auto add_read = [&](const Expression& condition) {
      std::ranges::copy_if(condition.names(), std::back_inserter(names), [&](const std::string& name) {
        return parse_name(name).kind == NameKind::flag && !story_.flags.contains(name);
      });
    };
    for_each_deciding_condition(event, add_read);
    for (const Page& page : event.pages) {
      for (const Line& line : page.lines) add_read(line.condition);
      for (const TriggerAction& action : page.actions) {
        if (changes_flag(action.verb) &&
            (!story_.flags.contains(action.text) || campaign_flags_.contains(action.text)))
          names.push_back(action.text);
      }
    }
  }

  /// Empty if the triggers there change nothing.
  Names names_of_triggers(Cell cell, std::optional<Direction> side) {
    const std::span<const Trigger> place = level_.triggers.at(cell, side);
    if (std::ranges::none_of(place, changes_something)) return {};
    Names names{name_of_place(cell, side)};
    std::vector<const Trigger*> triggers;
    for (const Trigger& trigger : place) {
      triggers.push_back(&trigger);
      triggers_.emplace_back(names.front(), &trigger);
      std::ranges::copy(trigger.condition.names(), std::back_inserter(names));
      for (const TriggerAction& action : trigger.actions) {
        if (changes_flag(action.verb)) names.push_back(action.text);
      }
    }
    for (const StoryEvent* event : events_started_by(story_, triggers)) add_event_names(*event, names);
    return names;
  }

  void wire_cell(Cell cell) {
    Names names = names_of_triggers(cell, std::nullopt);
    bool stands_alone = false;
    for (const Feature& feature : level_.features.at(cell)) {
      match(
          feature.kind, [&](const Key& key) { names.push_back(key.id.name); },
          [&](const Switch& lever) { names.push_back(lever.id.name); },
          [&](const Waystone&) { stands_alone = true; },
          [&](const Teleporter& teleporter) {
            stands_alone = true;
            add_switch_names(teleporter.switches, names);
            const Features& features = level_.features;
            if (!teleporter.link && (features.find<Key>(teleporter.to) != nullptr ||
                                     features.find<Switch>(teleporter.to) != nullptr))
              names.push_back(name_of_place(teleporter.to));
          },
          [&](const Trap& trap) {
            if (!trap.is_open) return;
            stands_alone = true;
            add_switch_names(trap.switches, names);
          },
          [](const auto&) {});
    }
    if (names.empty() && !stands_alone) return;
    if (!names.empty()) names.push_back(name_of_place(cell));
    wires_.push_back(names);
    lone_cells_[cell] = std::move(names);
  }

  void flood_region(Cell home) {
    const Maze& maze = level_.maze;
    const int region = graph_.region_count();
    graph_.homes_.push_back(home);
    graph_.regions_[home] = region;
    if (lone_cells_.contains(home)) return;
    const auto is_plain = [&](EdgeId step) { return names_of_edge(maze, step) == Names{}; };
    for (std::vector<Cell> open{home}; !open.empty();) {
      const Cell cell = open.back();
      open.pop_back();
      for (const Direction side : directions) {
        const EdgeId step{cell, side};
        const Cell next = maze.beyond(step);
        if (!maze.is_floor(next) || graph_.regions_[next] != no_region || lone_cells_.contains(next) ||
            !is_plain(step) || !is_plain(maze.reversed(step)))
          continue;
        graph_.regions_[next] = region;
        open.push_back(next);
      }
    }
  }

  void add(FloorArc arc, Names names) {
    arc.region = graph_.regions_[arc.from.cell];
    graph_.arcs_from_[arc.region].push_back(static_cast<int>(graph_.arcs_.size()));
    graph_.arcs_.push_back(arc);
    arc_wires_.push_back(wires_.size());
    wires_.push_back(std::move(names));
  }

  void add_in_place(FloorArc::Kind kind, EdgeId from, Names names, bool has_story = false) {
    add({.kind = kind,
         .from = from,
         .to = from.cell,
         .to_region = graph_.regions_[from.cell],
         .has_story = has_story},
        std::move(names));
  }

  void add_cell_arcs(Cell cell) {
    using enum FloorArc::Kind;
    for (const Feature& feature : level_.features.at(cell)) {
      const auto* trap = std::get_if<Trap>(&feature.kind);
      const auto leave_by = [&](FloorArc::Kind unlinked) {
        Names names;
        if (trap != nullptr) add_switch_names(trap->switches, names);
        add({.kind = link_of(feature.kind) != nullptr ? link : unlinked,
             .from = {cell},
             .to = cell,
             .carrier = &feature,
             .is_gated = !names.empty()},
            names);
      };
      if (is<StairsUp, Entrance>(feature.kind)) leave_by(up);
      if (is<StairsDown>(feature.kind)) leave_by(down);
      if (trap != nullptr && trap->type == TrapType::pit) leave_by(pit);
      if (is<GoalItem>(feature.kind)) add_in_place(goal, {cell}, {});
    }
  }

  void add_side_arcs(EdgeId edge) {
    using enum FloorArc::Kind;
    if (Names names = names_of_triggers(edge.cell, edge.side); !names.empty())
      add_in_place(use, edge, std::move(names),
                   std::ranges::any_of(level_.triggers.at(edge.cell, edge.side), has_story_action));
    const auto* lock = door_in_state<Locked>(level_.maze.edge(edge));
    if (lock != nullptr && (lock->free_way == edge.side || lock->breakable))
      add_in_place(lock->free_way == edge.side ? unlock : force, edge, {lock->key.name});
    if (door_in_state<Secret>(level_.maze.edge(edge)) != nullptr)
      add_in_place(search, edge, {std::string{secrets_name}});
  }

  /// Each thing that may carry off a party that steps there, and null if it may stay.
  std::vector<const Feature*> carriers_of(Cell cell) const {
    std::vector<const Feature*> carriers;
    for (const Feature& feature : level_.features.at(cell)) {
      const auto* teleporter = std::get_if<Teleporter>(&feature.kind);
      const auto* pit = std::get_if<Trap>(&feature.kind);
      if (teleporter == nullptr && (pit == nullptr || !pit->is_open || !pit->link)) continue;
      carriers.push_back(&feature);
      if ((teleporter != nullptr ? teleporter->switches : pit->switches).empty()) return carriers;
    }
    carriers.push_back(nullptr);
    return carriers;
  }

  void add_steps(EdgeId step) {
    const Cell next = level_.maze.beyond(step);
    if (!level_.maze.is_floor(next)) return;
    std::optional<Names> names = names_of_edge(level_.maze, step);
    if (!names) return;
    const bool is_edge_gated = !names->empty();
    const std::pair regions{graph_.regions_[step.cell], graph_.regions_[next]};
    if (regions.first == regions.second || (!is_edge_gated && !plain_steps_.insert(regions).second)) return;
    if (const auto lone = lone_cells_.find(next); lone != lone_cells_.end())
      std::ranges::copy(lone->second, std::back_inserter(*names));
    const std::vector<const Feature*> carriers = carriers_of(next);
    for (const Feature* carrier : carriers) {
      FloorArc arc{.from = step,
                   .to = next,
                   .carrier = carrier,
                   .is_gated = is_edge_gated || carriers.size() > 1,
                   .has_story = std::ranges::any_of(level_.triggers.at(next), has_story_action)};
      if (arc.link() == nullptr) {
        if (carrier != nullptr) arc.to = std::get<Teleporter>(carrier->kind).to;
        arc.to_region = graph_.regions_[arc.to];
      }
      add(arc, *names);
    }
  }

  void number_groups() {
    proof::DisjointSets joined{static_cast<int>(wires_.size())};
    std::map<std::string, int> first_wires;
    for (int wire = 0; wire < std::ssize(wires_); ++wire) {
      for (const std::string& name : wires_[wire])
        joined.join(wire, first_wires.try_emplace(name, wire).first->second);
    }
    graph_.groups_.resize(waystone_group + 1);
    std::map<int, int> groups_by_root;
    for (const auto& [name, wire] : first_wires) {
      const auto [found, is_new] =
          groups_by_root.try_emplace(joined.root_of(wire), static_cast<int>(graph_.groups_.size()));
      if (is_new) graph_.groups_.emplace_back();
      graph_.groups_[found->second].names.insert(name);
      graph_.groups_by_name_[name] = found->second;
    }
    for (std::size_t arc = 0; arc < arc_wires_.size(); ++arc) {
      if (const Names& names = wires_[arc_wires_[arc]]; !names.empty())
        graph_.arcs_[arc].group = graph_.group_named(names.front());
    }
    for (const auto& [place, trigger] : triggers_)
      graph_.groups_[graph_.group_named(place)].triggers.push_back(trigger);
    for (const Feature& feature : level_.features) {
      if (const auto* lever = std::get_if<Switch>(&feature.kind))
        graph_.groups_[graph_.group_named(lever->id.name)].switches.insert(lever->id.name);
    }
  }

  const Story& story_;
  FloorGraph& graph_;
  const Level& level_;
  std::set<std::string> campaign_flags_;
  /// The cells that are regions by themselves, with the names that stepping there involves.
  std::map<Cell, Names> lone_cells_;
  /// Each lists names that belong to one group.
  std::vector<Names> wires_;
  std::vector<std::size_t> arc_wires_;
  std::vector<std::pair<std::string, const Trigger*>> triggers_;
  std::set<std::pair<int, int>> plain_steps_;
};

FloorGraph::FloorGraph(const Story& story, const Level& level)
    : level_{proof::with_puzzle_triggers(level).value_or(level)} {
  FloorGraphBuilder{story, *this}.build();
}

}  // namespace delvewick::story
