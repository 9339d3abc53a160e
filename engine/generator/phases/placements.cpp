#include "engine/generator/phases/placements.h"

#include <algorithm>

#include "engine/dungeon/cell_queue.h"
#include "engine/generator/draft/spots.h"

namespace delvewick::generator {
namespace {

/// So that a thing does not hide the stairs, or another thing.
constexpr int least_placement_gap = 2;

/// The cells that the party comes to with no secret door and no teleporter, nearest first.
[[gnu::flatten]] std::vector<Cell> openly_reached(const Draft& draft) {
  const Maze& maze = draft.level.maze;
  CellQueue queue{maze};
  queue.add(draft.start);
  for (const Cell pad : draft.pads) queue.bar(pad);
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell cell = queue[next];
    const Sides secret = Sides::where(
        [&](Direction side) { return door_in_state<Secret>(maze.edge({cell, side})) != nullptr; });
    queue.add_beyond(cell, draft[cell].links.without(draft[cell].no_exit).without(secret));
  }
  return std::move(queue).cells();
}

class WallFinder {
 public:
  WallFinder(const Draft& draft, Random& random)
      : draft_{draft}, random_{random}, cells_{openly_reached(draft)} {}

  std::optional<EdgeId> find(const Placement& placement) {
    std::optional<EdgeId> wall = in_vault(placement.vault);
    if (!wall) wall = at(wished_cell(placement.spot));
    if (!wall) wall = at(wished_cell(PlacementSpot::room));
    if (!wall) wall = at(pick_where(cells_, random_, [&](Cell cell) { return is_in_corridor(cell); }));
    if (wall) used_.push_back(wall->cell);
    return wall;
  }

 private:
  bool is_reached(Cell cell) const { return std::ranges::find(cells_, cell) != cells_.end(); }

  std::optional<EdgeId> in_vault(const std::string& name) const {
    for (const EdgeId spot : draft_.event_spots) {
      if (draft_.sites[draft_[spot.cell].site].vault->name == name &&
          std::ranges::count(used_, spot.cell) == 0 && is_reached(spot.cell))
        return spot;
    }
    return std::nullopt;
  }

  std::optional<EdgeId> at(std::optional<Cell> cell) const {
    if (!cell) return std::nullopt;
    // In a dead end, it faces the way in.
    for (const Direction side : directions) {
      const CellInfo& info = draft_[*cell];
      if (info.links.count() == 1 && info.links.has(opposite(side)) && !info.used_walls.has(side))
        return EdgeId{*cell, side};
    }
    return EdgeId{*cell, *bare_wall(draft_, *cell, random_)};
  }

  bool has_free_wall(Cell cell) const {
    const CellInfo& info = draft_[cell];
    const auto is_near = [&](Cell other) { return manhattan_distance(cell, other) < least_placement_gap; };
    const auto is_bare = [&](Direction side) { return !info.links.has(side) && !info.used_walls.has(side); };
    return !info.taken && std::ranges::any_of(directions, is_bare) && !is_near(draft_.start) &&
           !is_near(draft_.down_stairs) && std::ranges::none_of(used_, is_near);
  }

  bool is_in_plain_room(Cell cell) const {
    return is_free_room_cell(draft_, cell) && draft_.sites[draft_[cell].site].is_plain() &&
           has_free_wall(cell);
  }

  bool is_in_corridor(Cell cell) const {
    return draft_[cell].ground == Ground::corridor && !draft_[cell].is_threshold && has_free_wall(cell);
  }

  std::optional<Cell> dead_end() const {
    const auto spur = pick_where(draft_.spurs, random_, [&](const Spur& some) {
      if (some.kind != SpurKind::passage || draft_[some.cells.back()].links.count() != 1) return false;
      const int host = draft_[some.mouth.cell].site;
      return (host == no_site || draft_.sites[host].is_plain()) && has_free_wall(some.cells.back()) &&
             is_reached(some.cells.back());
    });
    return spur ? std::optional{spur->cells.back()} : std::nullopt;
  }

  std::optional<Cell> near_down_stairs() const {
    std::optional<Cell> nearest;
    int least = 0;
    for (const Cell cell : cells_) {
      // A cell behind the wall of the stairs' room may be a long walk from them.
      const int distance = manhattan_distance(cell, draft_.down_stairs) +
                           (draft_[cell].site == draft_[draft_.down_stairs].site ? 0 : largest_maze_side);
      if ((nearest && distance >= least) || !is_in_plain_room(cell)) continue;
      nearest = cell;
      least = distance;
    }
    return nearest;
  }

  std::optional<Cell> wished_cell(PlacementSpot spot) const {
    if (spot == PlacementSpot::dead_end) return dead_end();
    if (spot == PlacementSpot::stairs) return near_down_stairs();
    const auto suits = [&](Cell cell) { return is_in_plain_room(cell); };
    if (spot == PlacementSpot::room) return pick_where(cells_, random_, suits);
    const auto nearest = std::ranges::find_if(cells_, suits);
    return nearest == cells_.end() ? std::nullopt : std::optional{*nearest};
  }

  const Draft& draft_;
  Random& random_;
  std::vector<Cell> cells_;
  std::vector<Cell> used_;
};

}  // namespace

Verdict place_placements(Draft& draft, const LevelSpec& spec, const LootPlacer& loot_placer, Random& random) {
  if (spec.placements.empty()) return std::nullopt;
  WallFinder finder{draft, random};
  for (const Placement& placement : spec.placements) {
    const std::optional<EdgeId> wall = finder.find(placement);
    if (!wall && placement.is_required)
      return Rejection{"rooms", fmt::format("no wall is free for the event '{}'", placement.id)};
    if (!wall) continue;
    draft[wall->cell].taken = true;
    use_wall(draft, *wall);
    for (Trigger trigger : placement.triggers) {
      trigger.cell = wall->cell;
      trigger.side = wall->side;
      draft.level.triggers.add(std::move(trigger));
    }
    // Gold is the one reward of a dead end that hides nothing behind it.
    if (draft[wall->cell].links.count() == 1) loot_placer.place_gold(draft, wall->cell, random);
  }
  return std::nullopt;
}

}  // namespace delvewick::generator
