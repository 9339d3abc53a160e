#pragma once

#include <vector>

#include "game/rules/queries/surroundings.h"

namespace delvewick::game {

/// The cells of the mimics that the party takes, or would take, for chests. Draw a chest on each.
std::vector<Cell> false_chests(Situation situation, const std::vector<Cell>& view);

/// The level as the party knows it. Routes are planned from this alone, so they reveal nothing.
class PartyMap {
 public:
  explicit PartyMap(Situation situation);

  Area area() const { return here_.level.maze.area(); }
  Cell beyond(EdgeId id) const { return here_.level.maze.beyond(id); }
  bool has_seen(Cell cell) const { return knowledge_.has_explored(cell); }

  /// An opening, for all the party knows, if it has seen neither side.
  Edge edge(EdgeId id) const;
  /// Where the party expects a step to lead. One onto an untried teleporter ends there.
  std::optional<Cell> end_of(EdgeId step) const;
  /// Whether the edge is known to let the party through this way and not back.
  bool is_one_way(EdgeId step) const;

  /// Those that show, on the cells that it has seen. A mimic is a chest, and chests are empty.
  const Features& features() const { return features_; }
  bool has_items(Cell cell) const { return item_cells_.contains(cell); }
  const std::set<Cell>& item_cells() const { return item_cells_; }
  /// Items or a shut chest that the party has not yet come to.
  bool has_new_loot(Cell cell) const;
  /// A key or a switch that only needs stepping on.
  bool has_mechanism_to_work(Cell cell) const;
  /// A gate there was down when last seen, and gates have moved since.
  bool has_gate_to_look_at(Cell cell) const;
  /// One that is awake, and whose other end is not known or is on another floor.
  bool has_untried_teleporter(Cell cell) const;
  bool has_open_pit(Cell cell) const;

  /// The look of the lever on that side of a cell or, with no side, of its plate. Empty if it knows of none.
  std::string_view trigger_look(Cell cell, std::optional<Direction> side = std::nullopt) const {
    return has_seen(cell) ? apparent_look(here_.level, cell, side, knowledge_) : std::string_view{};
  }

  /// The groups that stay put, in view or remembered.
  const std::vector<Sighting>& sightings() const { return sightings_; }
  /// The groups in view that do not.
  const std::vector<SeenGroup>& movers() const { return movers_; }

 private:
  const LevelState& here_;

  Knowledge knowledge_;
  Features features_;
  std::set<Cell> item_cells_;
  std::vector<Sighting> sightings_;
  std::vector<SeenGroup> movers_;
};

}  // namespace delvewick::game
