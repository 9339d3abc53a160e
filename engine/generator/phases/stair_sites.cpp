#include "engine/generator/phases/stair_sites.h"

#include <algorithm>
#include <ranges>

#include "engine/dungeon/sight.h"
#include "engine/generator/draft/distance_map.h"
#include "engine/generator/draft/spots.h"

namespace delvewick::generator {
namespace {

/// How many cells from the border still count as near an edge, and from the middle as central.
constexpr int stair_leeway = 3;
/// Stairs that are seen through a gate stand at most this far inside their room.
constexpr int deepest_glimpse = 2;

bool suits_stairs(const Draft& draft, Cell cell) {
  return is_free_room_cell(draft, cell) && draft[cell].links.count() >= 3;
}

template <class Suits>
std::optional<Cell> farthest_stair_site(const Draft& draft, const DistanceMap& walk, const Suits& suits) {
  for (const Cell cell : std::views::reverse(walk.reached())) {
    if (suits_stairs(draft, cell) && suits(cell)) return cell;
  }
  return std::nullopt;
}

std::optional<Cell> marked_goal(const Site& site) {
  if (!site.vault) return std::nullopt;
  for (const Cell cell : site.vault->marks.area()) {
    if (site.vault->marks[cell] == '>') return cell + Cell{site.box.x, site.box.y};
  }
  return std::nullopt;
}

bool is_central(const Draft& draft, Cell cell) {
  return Area{draft.cell_infos.width() / 2, draft.cell_infos.height() / 2, 0, 0}
      .grown(stair_leeway + 1)
      .contains(cell);
}

Cell floor_near_centre(const Draft& draft, const Area& box) {
  std::optional<Cell> best;
  for (const Cell cell : box) {
    if (!draft.is_floor(cell)) continue;
    if (!best || manhattan_distance(cell, box.centre()) < manhattan_distance(*best, box.centre()))
      best = cell;
  }
  return *best;
}

std::optional<int> plain_room_farthest_from_goal(const Draft& draft) {
  const auto merit = [&](int room) {
    const Area& box = draft.sites[room].box;
    // Stairs need a cell with three ways out that is not at a door, which a tiny room may lack.
    return manhattan_distance(box.centre(), draft.sites[*draft.goal_site].box.centre()) +
           std::min(box.size(), 8) * 3;
  };
  const auto is_hub = [&](int room) {
    return draft.plan.lock_pattern == Pattern::hub && room == draft.plan.hub;
  };
  std::optional<int> best;
  for (int room = 0; room < std::ssize(draft.level.rooms); ++room) {
    const Site& site = draft.sites[room];
    if (room == draft.goal_site || is_hub(room) || !site.is_plain() || site.is_den) continue;
    if (!best || merit(room) > merit(*best)) best = room;
  }
  return best;
}

/// A place for stairs straight on from the shortcut's passage. The cells before it are kept clear.
std::optional<Cell> in_line_with_gate(Draft& draft) {
  const Direction inward = opposite(draft.plan.shortcut_door.side);
  std::optional<Cell> stairs;
  Cell cell = draft.plan.shortcut_door.cell;
  for (int steps = 0; steps < deepest_glimpse && draft[cell].links.has(inward); ++steps) {
    cell = cell + inward;
    if (suits_stairs(draft, cell)) stairs = cell;
  }
  for (cell = draft.plan.shortcut_door.cell; stairs && cell != stairs; cell = cell + inward)
    draft[cell].taken = true;
  return stairs;
}

std::optional<Cell> near_shortcut(const Draft& draft) {
  const DistanceMap nearby{draft, draft.plan.shortcut_door.cell, WalkMode::inward, 3 * deepest_glimpse};
  const auto found = std::ranges::find_if(nearby.reached(), [&](Cell cell) {
    return nearby[cell] >= deepest_glimpse && draft[cell].site == draft.goal_site &&
           suits_stairs(draft, cell);
  });
  return found == nearby.reached().end() ? std::nullopt : std::optional{*found};
}

}  // namespace

Verdict estimate_start_and_goal(Draft& draft) {
  const std::optional<int> root =
      draft.arrival_site ? draft.arrival_site : plain_room_farthest_from_goal(draft);
  if (!root) return Rejection{"rooms", "no room has a place for the up stairs"};
  draft.plan.root = *root;
  const Site& arrival = draft.sites[*root];
  draft.start = draft.arrival_site ? arrival.hall->axis.origin : floor_near_centre(draft, arrival.box);
  const Site& goal = draft.sites[*draft.goal_site];
  draft.down_stairs = marked_goal(goal).value_or(floor_near_centre(draft, goal.box));
  return std::nullopt;
}

Verdict choose_start_and_goal(Draft& draft, const LevelSpec& spec, std::optional<DistanceMap>& from_start,
                              Random& random) {
  const auto may_lead_down = [&](Cell cell) { return !draft.has_central_stairs || is_central(draft, cell); };

  const Area inland = draft.cell_infos.area().grown(-stair_leeway - spec.preset.margin);
  std::optional<Cell> start;
  if (draft.arrival_site) start = draft.sites[*draft.arrival_site].hall->axis.origin;

  std::optional<Cell> goal = marked_goal(draft.sites[*draft.goal_site]);
  if (draft.plan.has_glimpse) {
    goal = in_line_with_gate(draft);
  } else if (draft.plan.shortcut == ShortcutKind::gate) {
    goal = near_shortcut(draft);
  } else if (!goal) {
    goal = farthest_stair_site(draft, from_start.emplace(draft, draft.start), [&](Cell cell) {
      return may_lead_down(cell) && draft[cell].site == draft.goal_site;
    });
  }
  if (!goal || draft[*goal].links.count() < 2)
    return Rejection{"rooms", "no room has a place for the down stairs"};
  draft[*goal].taken = true;
  const auto beside_goal = [&](Cell cell) { return draft[cell].site == draft[*goal].site; };

  std::optional<Cell> down = goal;
  if (spec.has_goal()) {
    down = pick_where(draft.room_cells, random, [&](Cell cell) {
      return beside_goal(cell) && suits_stairs(draft, cell) && may_lead_down(cell);
    });
  }
  if (!down || !may_lead_down(*down))
    return Rejection{"central_stairs", "the goal's room has no place for stairs"};
  draft[*down].taken = true;

  if (!start) {
    start = farthest_stair_site(draft, DistanceMap{draft, *down}, [&](Cell cell) {
      return draft[cell].site == draft.plan.root && !(draft.has_central_stairs && inland.contains(cell));
    });
  }
  if (!start) return Rejection{"rooms", "no room has a place for the up stairs"};
  draft[*start].taken = true;

  if (std::exchange(draft.start, *start) != *start || !from_start) from_start.emplace(draft, *start);
  draft.goal = *goal;
  draft.down_stairs = *down;
  return std::nullopt;
}

void move_start_to_shore(Draft& draft, const LevelSpec& spec) {
  if (!draft.arrival_site || spec.layout().basin == Dressing::dais) return;
  const Site& room = draft.sites[*draft.arrival_site];
  const RoomAxis& axis = room.hall->axis;
  for (int row = 1; row < first_wide_row && draft[axis.at(row, 0)].ground == Ground::room; ++row) {
    const Cell cell = axis.at(row, 0);
    const auto is_short = [&](int hand) {
      const int length = view_length(draft.level.maze, cell, turned(axis.ahead, hand));
      // The basin may lose its last row to a flat focal point.
      return room.box.contains(axis.at(row, hand * length)) &&
             !room.box.contains(axis.at(row, hand * (last_basin_row - 1 - row)));
    };
    // A new player's first step must not be refused.
    if (spec.depth == 1 && !draft[cell].links.has(axis.ahead)) break;
    if (draft[cell].links.count() >= 3 && is_short(-1) && is_short(1)) draft.start = cell;
  }
}

}  // namespace delvewick::generator
