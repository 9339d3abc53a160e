#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "game/rules/model/commands.h"
#include "game/rules/model/situation.h"

// Where a party can go by its own maps, across all the floors that it has been on.
namespace delvewick::sim {

struct FloorCell {
  int depth = 0;
  Cell cell;

  auto operator<=>(const FloorCell&) const = default;
};

/// Stairs, a pit or a teleporter that the party has seen, and that leads to another floor.
struct FloorCrossing {
  FloorCell from;
  int depth_to = 0;
  /// With none, stepping on the cell is enough.
  std::optional<game::Command> command;
  /// Not set until the party has seen where it comes out.
  std::optional<Cell> landing;
};

/// That of a visited floor, with the campaign's flags as they are now.
Progress progress_on(game::Situation situation, int depth);

/// Whether a gate that is down counts as open when a lever or a plate of its own floor works it.
enum class Gates : std::uint8_t { as_they_are, can_be_worked };

class KnownWays {
 public:
  /// It uses no crossing on the `barred` cells.
  KnownWays(game::Situation situation, Gates gates, const std::set<FloorCell>& barred);

  /// Nearest first, starting with the party's own cell.
  const std::vector<FloorCell>& reached() const { return reached_; }
  /// Those whose other end it has not seen, nearest first.
  const std::vector<FloorCrossing>& untried() const { return untried_; }
  /// The crossing with which the way to a reached cell begins, or null if the party can walk there.
  const FloorCrossing* first_crossing(FloorCell place) const;
  const Progress& progress(int depth) const { return floors_.at(depth).progress; }

 private:
  static constexpr int unreached = -2;
  static constexpr int on_foot = -1;

  struct KnownFloor {
    const game::LevelState* visit = nullptr;
    Progress progress;
    /// Without its memory of gates, which a lever elsewhere may have moved.
    Knowledge knowledge;
    std::set<FlagId> worked_flags;
    /// For each cell, an index into `first_crossings_`, or one of the two above.
    Grid<int> first_crossing;

    std::optional<Cell> step_end(EdgeId step, bool stands_there) const;
  };

  void reach(FloorCell place, int first_crossing);

  std::map<int, KnownFloor> floors_;
  std::vector<FloorCell> reached_;
  std::vector<FloorCrossing> first_crossings_;
  std::vector<FloorCrossing> untried_;
};

}  // namespace delvewick::sim
