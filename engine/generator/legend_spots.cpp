#include "engine/generator/legend_spots.h"

#include <algorithm>

#include "engine/dungeon/passage.h"
#include "engine/dungeon/paths.h"

namespace delvewick::generator {
namespace {

bool is_at_mark(const LegendEntry& entry, char mark) { return entry.marks.find(mark) != std::string::npos; }

bool is_event_entry(const LegendEntry& entry) {
  const auto* supply = std::get_if<Supply>(&entry.thing);
  return supply != nullptr && *supply == Supply::event;
}

/// The marks that may come to a place of this one.
std::string possible_meanings(const Legend& legend, char mark) {
  for (const MarkShuffle& sets : legend.shuffles) {
    const auto own = std::ranges::find_if(
        sets, [&](const std::string& set) { return set.find(mark) != std::string::npos; });
    if (own == sets.end()) continue;
    std::string meanings;
    for (const std::string& set : sets) meanings += set[own->find(mark)];
    return meanings;
  }
  return {mark};
}

class SpotFinder {
 public:
  SpotFinder(JsonNode root, const Vault& vault, Legend& legend)
      : plan_{root["plan"]},
        vault_{vault},
        legend_{legend},
        openly_{walk([&](EdgeId step) { return is_passable(passage(vault.maze, step, {})); })},
        somehow_{walk([&](EdgeId step) { return !is<Wall>(vault.maze.edge(step)); })} {}

  void add_cell(Cell cell, char mark) {
    LegendSpot spot{.mark = mark, .cell = cell};
    for (const Direction side : {Direction::east, Direction::west, Direction::south, Direction::north}) {
      if (is_plain_wall({cell, side})) spot.wall = side;
      if (is<Gate>(vault_.maze.edge({cell, side}))) spot.gate = side;
    }
    add(spot);
  }

  void add_edge(EdgeId edge, char mark) {
    if (!is_gate_mark(legend_, mark)) return;
    const Cell beyond = edge.cell + edge.side;
    if (!vault_.maze.area().contains(beyond) || !vault_.maze.joins_floors(edge))
      plan_.fail(fmt::format("the gate '{}' beside {},{} needs floor on both sides", mark, edge.cell.x,
                             edge.cell.y));
    const auto inwardness = [&](Cell cell) {
      return std::pair{!openly_.reaches(cell), somehow_.distance_to(cell)};
    };
    const bool leads_out = inwardness(beyond) < inwardness(edge.cell);
    add({.mark = mark,
         .cell = leads_out ? edge.cell : beyond,
         .way_out = leads_out ? edge.side : opposite(edge.side)});
  }

 private:
  template <class Passes>
  Paths walk(const Passes& passes) const {
    const Maze& maze = vault_.maze;
    return {maze, vault_.doorways.front().cell,
            [&](EdgeId step) { return passes(step) ? std::optional{maze.beyond(step)} : std::nullopt; }};
  }

  bool faces_dressing(EdgeId side) const {
    return is_dressing_mark(vault_.marks.value_or(side.cell + side.side, ' '));
  }

  bool is_plain_wall(EdgeId side) const {
    return is<Wall>(vault_.maze.edge(side)) && !faces_dressing(side) &&
           std::ranges::count(vault_.doorways, side) == 0;
  }

  void add(const LegendSpot& spot) {
    bool is_used = false;
    for (const char meaning : possible_meanings(legend_, spot.mark)) {
      if (built_in_mark_for(legend_, meaning) != built_in_mark_for(legend_, spot.mark))
        plan_.fail(
            fmt::format("'{}' and '{}' change places, so they need the same ground", spot.mark, meaning));
      for (const LegendEntry& entry : legend_.entries) {
        if (!is_at_mark(entry, meaning)) continue;
        is_used = true;
        if (const std::string_view fault = fault_of(entry, spot); !fault.empty())
          plan_.fail(fmt::format("the '{}' at {},{} {}", meaning, spot.cell.x, spot.cell.y, fault));
      }
    }
    if (is_used) legend_.spots.push_back(spot);
  }

  std::string_view fault_of(const LegendEntry& entry, const LegendSpot& spot) const {
    if (is<Gate>(entry.thing) != spot.way_out.has_value()) return "cannot be both a gate and a cell";
    if (!vault_.maze.is_floor(spot.cell))
      return is<Prop, Light, Dressing>(entry.thing) && entry.side_rule == SideRule::none
                 ? ""
                 : "is not floor, so it can hold only a prop or a light, with no side";
    if (is<Dressing>(entry.thing)) return "is floor, so it cannot be dressed";
    if (is_event_entry(entry) && !openly_.reaches(spot.cell))
      return "is for an event, but is cut off from the doorways";
    if (entry.side_rule == SideRule::none) return "";
    const std::optional<Direction> side = side_at(entry, spot);
    if (!side) return entry.side_rule == SideRule::wall ? "has no plain wall" : "has no gate";
    const EdgeId edge{spot.cell, *side};
    if (faces_dressing(edge)) return "faces a dressed cell, where there is no wall";
    return std::ranges::count(vault_.doorways, edge) > 0 ? "would be on a doorway" : "";
  }

  JsonNode plan_;
  const Vault& vault_;
  Legend& legend_;
  Paths openly_;
  Paths somehow_;
};

void check_marks_are_drawn(JsonNode root, const Legend& legend) {
  std::string drawn;
  for (const LegendSpot& spot : legend.spots) drawn += possible_meanings(legend, spot.mark);
  for (const LegendEntry& entry : legend.entries) {
    for (const char mark : entry.marks) {
      if (drawn.find(mark) == std::string::npos)
        root["legend"].fail(fmt::format("the plan has no '{}'", mark));
    }
  }
}

}  // namespace

bool is_gate_mark(const Legend& legend, char mark) {
  return std::ranges::any_of(legend.entries, [&](const LegendEntry& entry) {
    return is<Gate>(entry.thing) && is_at_mark(entry, mark);
  });
}

std::optional<char> built_in_mark_for(const Legend& legend, char mark) {
  if (mark == ' ' || is_built_in_mark(mark)) return mark;
  std::optional<char> ground;
  for (const MarkShuffle& sets : legend.shuffles) {
    if (std::ranges::any_of(sets,
                            [&](const std::string& set) { return set.find(mark) != std::string::npos; }))
      ground = ',';
  }
  for (const LegendEntry& entry : legend.entries) {
    if (!is_at_mark(entry, mark)) continue;
    if (const auto* dressing = std::get_if<Dressing>(&entry.thing);
        dressing != nullptr && entry.condition.empty())
      return mark_of(*dressing);
    ground = ',';
  }
  return ground;
}

void add_plain_event_mark(const Grid<char>& drawing, Legend& legend) {
  bool is_drawn = false;
  for (const Cell spot : drawing.area()) is_drawn = is_drawn || drawing[spot] == event_mark;
  if (is_drawn && std::ranges::none_of(legend.entries, is_event_entry))
    legend.entries.push_back({.marks = {event_mark}, .thing = Supply::event, .side_rule = SideRule::wall});
}

void find_legend_spots(JsonNode root, const Grid<char>& drawing, const Vault& vault, Legend& legend) {
  SpotFinder finder{root, vault, legend};
  for (const Cell cell : vault.maze.area()) {
    const Cell spot{2 * cell.x + 1, 2 * cell.y + 1};
    finder.add_cell(cell, drawing[spot]);
    for (const Direction side : directions) {
      const bool is_first_sight =
          side == Direction::east || side == Direction::south || !vault.maze.area().contains(cell + side);
      if (is_first_sight) finder.add_edge({cell, side}, drawing[spot + side]);
    }
  }
  check_marks_are_drawn(root, legend);
}

}  // namespace delvewick::generator
