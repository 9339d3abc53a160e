#include "engine/importers/repairs/ways_in.h"

#include <fmt/core.h>

#include <functional>

#include "engine/importers/repairs/route_search.h"

namespace delvewick::importers {
namespace {

/// Extends a party's reach by the cheapest change each time.
class ReachRepair {
 public:
  explicit ReachRepair(LevelEditor& editor)
      : editor_{editor},
        level_{editor.level()},
        plain_{level_, Secrets::as_walls},
        knowing_{level_, Secrets::found} {
    for (const Feature& feature : level_.features) {
      if (const auto* key = std::get_if<Key>(&feature.kind)) keys_.emplace(key->id, feature.cell);
      if (const auto* lever = std::get_if<Switch>(&feature.kind)) switches_.emplace(lever->id, feature.cell);
    }
  }
  ReachRepair(const ReachRepair&) = delete;
  ReachRepair& operator=(const ReachRepair&) = delete;
  ~ReachRepair() { editor_.count_steps(plain_.steps_tried() + knowing_.steps_tried()); }

  void reach_all_floor() {
    widen(knowing_,
          [&](RouteNode node) { return level_.maze.is_floor(node.cell) && !knowing_.touches(node.cell); });
  }

  void reach_without_secrets(Cell goal) {
    if (plain_.stands_on(goal)) return;
    widen(plain_, [&](RouteNode node) { return node == RouteNode{goal} && !plain_.stands_on(goal); });
  }

  bool supply(const KeyId& id) { return place(Key{id}, keys_, "key"); }
  bool supply(const SwitchId& id) { return place(Switch{id}, switches_, "switch"); }

 private:
  void widen(const ReachTracker& reach, const std::function<bool(RouteNode)>& is_wanted) {
    RouteSearch search{level_.maze};
    std::size_t sources = 0;
    while (true) {
      for (; sources < reach.cells().size(); ++sources) search.add_source(reach.cells()[sources]);
      const auto node = search.next();
      if (!node) break;
      if (is_wanted(*node)) clear_route_to(*node, search, reach);
      offer_moves(*node, search, reach);
    }
    editor_.count_steps(search.offers());
  }

  void offer_moves(RouteNode from, RouteSearch& search, const ReachTracker& reach) const {
    if (from.entering) {
      const auto* teleporter = level_.features.find<Teleporter>(from.cell);
      search.offer({from.cell}, {from}, teleporter ? cost_of_removing_teleporter : 0);
      if (teleporter) search.offer({teleporter->to}, {from}, is_awake(*teleporter, reach.held()) ? 0 : 1);
      return;
    }
    for (const Direction way : directions) {
      const EdgeId step{from.cell, way};
      const Cell next = level_.maze.beyond(step);
      if (reach.stands_on(next) && !level_.features.find<Teleporter>(next)) continue;
      search.offer({next, true}, {from, way}, cost_of(level_.maze, step, reach.held(), reach.secrets()));
    }
  }

  void clear_route_to(RouteNode end, const RouteSearch& search, const ReachTracker& reach) {
    std::vector<std::pair<RouteLink, RouteNode>> route;
    for (RouteNode at = end; at.entering || !reach.stands_on(at.cell); at = route.back().first.other)
      route.emplace_back(*search.link_of(at), at);
    std::ranges::reverse(route);
    for (const auto& [link, to] : route) {
      // A key that was put in reach on the way may have opened the rest.
      if (reach.stands_on(end.cell)) return;
      if (to.entering) {
        clear_step({link.other.cell, link.way}, reach);
      } else if (!reach.stands_on(to.cell)) {
        work_teleporter(link.other.cell, to.cell, reach);
      }
    }
  }

  void clear_step(EdgeId step, const ReachTracker& reach) {
    const Cell next = level_.maze.beyond(step);
    if (!reach.stands_on(step.cell) || (reach.stands_on(next) && !level_.features.find<Teleporter>(next)))
      return;
    const Edge edge = level_.maze.edge(step);
    const Passage way = passage(edge, step.side, reach.held());
    if (way == Passage::locked) supply(door_in_state<Locked>(edge)->key);
    if (way == Passage::barred) supply_all(std::get<Gate>(edge).switches, reach);
    editor_.let_through(step, reach.held(), reach.secrets());
    plain_.edge_changed(step);
    knowing_.edge_changed(step);
  }

  /// Wakes the teleporter on `cell`, or takes it away if the party has to stand there.
  void work_teleporter(Cell cell, Cell landing, const ReachTracker& reach) {
    const auto* found = level_.features.find<Teleporter>(cell);
    if (!found) return;
    Teleporter teleporter = *found;
    if (teleporter.to != landing) {
      editor_.remove<Teleporter>(cell, "took away the teleporter");
    } else if (!supply_all(teleporter.switches, reach)) {
      teleporter.switches.clear();
      editor_.add(cell, teleporter, "woke the teleporter");
    }
    plain_.cell_changed(cell);
    knowing_.cell_changed(cell);
  }

  bool supply_all(std::span<const SwitchId> switches, const ReachTracker& reach) {
    return std::ranges::all_of(
        switches, [&](const SwitchId& id) { return reach.held().switches.contains(id) || supply(id); });
  }

  /// Takes the most recently found empty cell that is reachable without secret doors.
  std::optional<Cell> take_far_cell() {
    for (; cells_seen_ < plain_.cells().size(); ++cells_seen_)
      free_cells_.push_back(plain_.cells()[cells_seen_]);
    while (!free_cells_.empty()) {
      const Cell cell = free_cells_.back();
      free_cells_.pop_back();
      if (level_.features.at(cell).empty()) return cell;
    }
    return std::nullopt;
  }

  /// Puts a key or switch where the party can get it, moving one that lay elsewhere.
  template <class Opener, class Places>
  bool place(const Opener& opener, Places& places, std::string_view noun) {
    const auto cell = take_far_cell();
    if (!cell) return false;
    const std::string name = fmt::format("the {} '{}'", noun, opener.id.name);
    if (const auto old = places.find(opener.id); old != places.end()) {
      editor_.move<Opener>(old->second, *cell, name);
    } else {
      editor_.add(*cell, opener, "placed " + name);
    }
    places[opener.id] = *cell;
    plain_.cell_changed(*cell);
    knowing_.cell_changed(*cell);
    return true;
  }

  LevelEditor& editor_;
  const Level& level_;
  ReachTracker plain_;
  ReachTracker knowing_;
  std::map<KeyId, Cell> keys_;
  std::map<SwitchId, Cell> switches_;
  std::vector<Cell> free_cells_;
  std::size_t cells_seen_ = 0;
};

}  // namespace

std::optional<Cell> far_free_cell(const Level& level) {
  std::set<Cell> furnished;
  for (const Prop& prop : level.props) furnished.insert(prop.cell);
  std::optional<Cell> occupied;
  for (const Secrets secrets : {Secrets::as_walls, Secrets::found}) {
    const ReachTracker reach{level, secrets};
    for (std::size_t index = reach.cells().size() - 1; index > 0; --index) {
      const Cell cell = reach.cells()[index];
      if (level.features.at(cell).empty() && !furnished.contains(cell)) return cell;
      if (!occupied) occupied = cell;
    }
  }
  if (occupied) return occupied;
  const std::vector<Cell> floor = level.maze.floor_cells();
  const auto other =
      std::ranges::find_if(floor, [start = arrival(level)](Cell cell) { return cell != start; });
  return other == floor.end() ? std::nullopt : std::optional{*other};
}

void open_all_floor(LevelEditor& editor) { ReachRepair{editor}.reach_all_floor(); }

void supply_missing_openers(LevelEditor& editor) {
  const Progress missing = missing_openers(editor.level());
  if (missing == Progress{}) return;
  ReachRepair widener{editor};
  for (const KeyId& id : missing.keys) widener.supply(id);
  for (const SwitchId& id : missing.switches) widener.supply(id);
}

void add_down_stairs(LevelEditor& editor) {
  if (goal_of(editor.level())) return;
  if (const auto cell = far_free_cell(editor.level())) editor.add(*cell, StairsDown{}, "added down stairs");
}

void open_way_to_goals(LevelEditor& editor) {
  const Features& features = editor.level().features;
  ReachRepair widener{editor};
  for (const auto goal : {features.locate<StairsDown>(), features.locate<GoalItem>()}) {
    if (goal) widener.reach_without_secrets(*goal);
  }
}

}  // namespace delvewick::importers
