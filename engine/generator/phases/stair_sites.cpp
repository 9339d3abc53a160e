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

bool suits_stairs(const Draft& draft, Cell cell) {
  return is_free_room_cell(draft, cell) && draft[cell].links.count() >= 3;
}

template <class Suits>
std::optional<Cell> farthest_stair_site(const Draft& draft, Cell from, const Suits& suits) {
  const DistanceMap walk{draft, from};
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

}  // namespace

Verdict choose_start_and_goal(Draft& draft, const LevelSpec& spec, Random& random) {
  const auto in_plain_room = [&](Cell cell) { return !draft.sites[draft[cell].site].vault; };
  const auto may_lead_down = [&](Cell cell) { return !draft.has_central_stairs || is_central(draft, cell); };

  const Area inland = draft.cell_infos.area().grown(-stair_leeway - spec.preset.margin);
  std::optional<Cell> start;
  if (draft.arrival_site) start = draft.sites[*draft.arrival_site].hall->axis.origin;

  std::optional<Cell> goal = draft.goal_site ? marked_goal(draft.sites[*draft.goal_site]) : std::nullopt;
  if (!goal) {
    goal = farthest_stair_site(draft, start ? *start : random.pick(draft.room_cells), [&](Cell cell) {
      return may_lead_down(cell) && draft[cell].site != draft.arrival_site &&
             (draft.goal_site ? draft[cell].site == draft.goal_site : in_plain_room(cell));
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
    start = farthest_stair_site(draft, *down, [&](Cell cell) {
      return in_plain_room(cell) && !beside_goal(cell) &&
             !(draft.has_central_stairs && inland.contains(cell));
    });
  }
  if (!start) return Rejection{"rooms", "no room has a place for the up stairs"};
  draft[*start].taken = true;

  draft.start = *start;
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
    if (draft[cell].links.count() >= 3 && is_short(-1) && is_short(1)) draft.start = cell;
  }
}

}  // namespace delvewick::generator
