#include "engine/importers/repair.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/importers/breach.h"
#include "engine/importers/reach.h"

namespace delvewick::importers {
namespace {

/// Each mend only ever lets the party through more, so mending until nothing is amiss comes to an
/// end. By then every step can be walked back or has a free way home, and a party that can always
/// go home can collect the keys in any order: that is why no search of states is needed here.
class Mender {
 public:
  explicit Mender(Level& level) : level_{level}, maze_{level.maze} {}

  std::vector<std::string> mend() {
    if (maze_.floor_cells().empty()) return {};
    if (!way_up(level_)) {
      const Cell cell = largest_part(maze_).front();
      add_way_up(level_, cell);
      note("added a way up", cell);
    }
    while (reach_all_floor() || supply_missing() || add_down_stairs() || reach_goals() || open_way_home()) {
    }
    return changes_;
  }

 private:
  void note(std::string_view change, Cell cell) {
    changes_.push_back(fmt::format("{} at {}", change, words_for(cell)));
  }

  void rebuild(EdgeId id, Edge edge, std::string_view change) {
    maze_.set_edge(id, std::move(edge));
    note(fmt::format("{} on the {} side of the cell", change, name_of(id.side)), id.cell);
  }

  /// The farthest empty cell that the party can get to without secrets.
  std::optional<Cell> far_empty_cell() const {
    const Reach reach = explore(level_, Secrets::as_walls);
    std::optional<Cell> farthest;
    for (const Cell cell : reach.paths.reached()) {
      if (level_.features.at(cell).empty()) farthest = cell;
    }
    return farthest;
  }

  /// Puts a key or switch where the party can get it, moving it if it lay elsewhere.
  template <class Opener>
  bool supply(const Opener& opener, std::string_view noun) {
    const auto cell = far_empty_cell();
    if (!cell) return false;
    const auto old = std::ranges::find(level_.features, FeatureKind{opener}, &Feature::kind);
    const bool moved = old != level_.features.end();
    if (moved) level_.features.template remove<Opener>(old->cell);
    level_.features.add(*cell, opener);
    note(fmt::format("{} the {} '{}'{}", moved ? "moved" : "placed", noun, opener.id.name,
                     moved ? " to lie" : ""),
         *cell);
    return true;
  }

  bool supply_for(const Edge& edge, const Progress& held) {
    if (const auto* lock = door_in_state<Locked>(edge)) return supply(Key{lock->key}, "key");
    if (const auto* gate = std::get_if<Gate>(&edge)) {
      for (const SwitchId& id : gate->switches) {
        if (!held.switches.contains(id)) return supply(Switch{id}, "switch");
      }
    }
    return false;
  }

  bool supply_missing() {
    const Progress missing = missing_openers(level_);
    if (!missing.keys.empty()) return supply(Key{*missing.keys.begin()}, "key");
    return !missing.switches.empty() && supply(Switch{*missing.switches.begin()}, "switch");
  }

  bool add_down_stairs() {
    if (level_.features.locate<StairsDown>()) return false;
    const Cell cell = far_empty_cell().value_or(explore(level_, Secrets::found).paths.reached().back());
    level_.features.add(cell, StairsDown{});
    note("added down stairs", cell);
    return true;
  }

  /// Changes one edge, or one cell of rock, so that the step gets nearer to being possible.
  void let_through(EdgeId step) {
    if (!maze_.joins_floors(step)) {
      dig(step);
      return;
    }
    Edge edge = maze_.edge(step);
    auto* door = std::get_if<Door>(&edge);
    auto* lock = door ? std::get_if<Locked>(&door->state) : nullptr;
    auto* gate = std::get_if<Gate>(&edge);
    if (lock && !lock->free_way) {
      lock->free_way = step.side;
      rebuild(step, edge, "gave a free side to the lock");
    } else if (gate && !gate->free_way) {
      gate->free_way = step.side;
      rebuild(step, edge, "gave a free side to the gate");
    } else if (door && door->one_way && door->one_way != step.side) {
      door->one_way.reset();
      rebuild(step, edge, "made two-way the door");
    } else {
      const bool secret = door_in_state<Secret>(edge) != nullptr;
      rebuild(step, Door{Closed{}, secret ? door->one_way : std::nullopt},
              secret ? "revealed the secret door" : "put a plain door");
    }
  }

  void dig(EdgeId step) {
    const Cell cell = maze_.beyond(step);
    maze_.set_floor(cell);
    // Walls keep the new cell from joining anything but the route.
    for (const Direction side : directions) {
      if (side != opposite(step.side)) maze_.set_edge({cell, side}, Wall{});
    }
    dug_.insert(cell);
    note("dug out the rock", cell);
  }

  /// Clears the first obstacle on a route, and the whole tunnel if that is rock.
  void clear_first(const std::vector<EdgeId>& route, const Progress& held, Secrets secrets, bool may_supply) {
    for (const EdgeId step : route) {
      if (is_passable(passage(maze_, step, held), secrets)) continue;
      if (may_supply && supply_for(maze_.edge(step), held)) return;
      if (dug_.contains(step.cell) && maze_.edge(step) == Edge{Wall{}} && maze_.joins_floors(step)) {
        maze_.set_edge(step, Opening{});
        return;
      }
      const bool tunnelling = !maze_.joins_floors(step);
      let_through(step);
      if (!tunnelling) return;
    }
  }

  bool reach(Secrets secrets, const std::function<bool(Cell)>& is_wanted) {
    const Reach known = explore(level_, secrets);
    const auto is_goal = [&](Cell cell) { return is_wanted(cell) && !known.paths.reaches(cell); };
    const auto route = cheapest_breach(maze_, arrival(level_), known.progress, secrets, is_goal);
    clear_first(route, known.progress, secrets, true);
    return !route.empty();
  }

  bool reach_all_floor() {
    return reach(Secrets::found, [&](Cell cell) { return maze_.is_floor(cell); });
  }

  bool reach_goals() {
    const auto down = level_.features.locate<StairsDown>();
    const auto amulet = level_.features.locate<Amulet>();
    return reach(Secrets::as_walls, [&](Cell cell) { return cell == down || cell == amulet; });
  }

  bool open_way_home() {
    const Cell home = arrival(level_);
    for (const Secrets secrets : {Secrets::as_walls, Secrets::found}) {
      const auto stranded = find_stranding(level_, secrets);
      if (!stranded) continue;
      clear_first(cheapest_breach(maze_, *stranded, {}, secrets, [&](Cell cell) { return cell == home; }), {},
                  secrets, false);
      return true;
    }
    return false;
  }

  Level& level_;
  Maze& maze_;
  std::set<Cell> dug_;
  std::vector<std::string> changes_;
};

}  // namespace

std::vector<std::string> repair(Level& level) { return Mender{level}.mend(); }

}  // namespace delvewick::importers
