#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <vector>

#include "game/bots/bot.h"
#include "game/rules/model/commands.h"
#include "game/rules/model/state.h"

namespace delvewick::sim {

using CellTest = std::function<bool(Cell)>;

/// The feature of this kind that the party has seen on the cell, or null.
template <class Kind>
const Kind* seen_at(const game::LevelState& here, Cell cell) {
  if (!here.knowledge.has_explored(cell)) return nullptr;
  for (const Feature& feature : here.level.features.at(cell)) {
    const auto* found = std::get_if<Kind>(&feature.kind);
    if (found && is_apparent(here.level, feature, here.progress, here.knowledge)) return found;
  }
  return nullptr;
}

template <class... Kinds>
bool has_seen(const game::LevelState& here, Cell cell) {
  return ((seen_at<Kinds>(here, cell) != nullptr) || ...);
}

/// Whether going there may open up more of the level: it is unexplored, or has a key, a switch or a
/// teleporter that the party has not tried.
bool may_lead_on(const game::LevelState& here, Cell cell);

/// Use, unless that would work a lever: then it first turns away.
game::Command use_without_lever(const game::State& state);

/// The first move towards a `wanted` cell, with whatever levers and plates that takes. It counts on no gate
/// being as it was last seen, and on no event.
std::optional<game::Command> work_out_way(const game::State& state, const CellTest& wanted);

/// Walks by the party's own map. It keeps its route for as long as that holds, so most steps cost nothing.
class Pathfinder {
 public:
  explicit Pathfinder(DungeonKind dungeon = DungeonKind::generated) : dungeon_{dungeon} {}

  /// A step towards the nearest `wanted` cell, round the `avoided` ones if there is a way. The party's own
  /// cell counts only as somewhere to come back to.
  std::optional<game::Command> approach(const game::State& state, const CellTest& wanted,
                                        const CellTest& avoided);

  /// Like `approach`, but with no known way there it explores, and at last tries the walls.
  std::optional<game::Command> seek(const game::State& state, const CellTest& wanted,
                                    const CellTest& avoided);

  /// The walk that its last step belonged to.
  std::span<const EdgeId> route() const { return route_; }

 private:
  std::optional<game::Command> work_towards(const game::State& state, const CellTest& wanted) const;
  std::optional<game::Command> follow_route(const game::State& state) const;
  bool plan_route(const game::State& state, const CellTest& wanted, const CellTest& avoided,
                  bool crosses_plates);
  bool is_barred_by_plate(const game::State& state, Cell cell, bool crosses_plates) const;
  std::optional<game::Command> try_walls(const game::State& state);

  DungeonKind dungeon_;
  int depth_ = game::town_depth;
  std::vector<EdgeId> route_;
  Cell goal_;
  /// How many routes it has planned across each plate of a set piece.
  std::map<std::pair<int, Cell>, int> crossings_;
  std::set<std::pair<int, Cell>> searched_;
  std::set<std::pair<int, EdgeId>> bumped_;
  std::optional<std::pair<int, EdgeId>> last_bump_;
  int fights_at_last_bump_ = 0;
};

}  // namespace delvewick::sim
