#include "engine/generator/phases/two_ways.h"

#include <algorithm>

#include "engine/generator/draft/spots.h"
#include "engine/generator/phases/traps_and_hazards.h"

namespace delvewick::generator {
namespace {

/// Two traps, and the guard behind them.
constexpr int cells_of_an_ambush = 3;
constexpr int least_steps_to_an_ambush = 7;
constexpr int most_ambushes_tried = 4;
constexpr int short_way_danger = 7;

/// The steps of a shortest walk from the map's source to `end`.
std::vector<EdgeId> walk_to(const Draft& draft, const DistanceMap& from_start, Cell end) {
  std::vector<EdgeId> steps(from_start[end]);
  for (int left = from_start[end]; left > 0; end = steps[--left].cell) {
    const Sides ways = draft[end].links.without(draft[end].no_entry);
    const Direction back = *std::ranges::find_if(
        directions, [&](Direction side) { return ways.has(side) && from_start[end + side] == left - 1; });
    steps[left - 1] = {end + back, opposite(back)};
  }
  return steps;
}

bool suits_ambush(const Draft& draft, Cell cell) {
  const CellInfo& info = draft[cell];
  // A junction would let one in at the side, and past the traps.
  const auto leads_somewhere = [&](Direction side) {
    return info.links.has(side) && draft[cell + side].ground != Ground::spur &&
           draft[cell + side].ground != Ground::closet;
  };
  return info.ground != Ground::room && !info.taken &&
         std::ranges::count_if(directions, leads_somewhere) == 2 && !is_near_stairs(draft, cell, 2);
}

/// The cells of the best way that avoids the ambush, but for those that a shortest way may take too.
std::optional<std::vector<Cell>> find_long_way(Draft& draft, const StairDistances& walks,
                                               std::span<const EdgeId> ambush) {
  std::array<Sides, cells_of_an_ambush> exits;
  for (std::size_t at = 0; at < exits.size(); ++at)
    exits[at] = std::exchange(draft[ambush[at].cell].no_exit, draft[ambush[at].cell].links);
  const DistanceMap avoiding{draft, draft.start};
  for (std::size_t at = 0; at < exits.size(); ++at) draft[ambush[at].cell].no_exit = exits[at];

  const int direct = walks.from_start[draft.down_stairs];
  if (!two_ways_detour.contains(avoiding[draft.down_stairs] - direct)) return std::nullopt;
  std::vector<Cell> cells;
  Cell cell = draft.down_stairs;
  const auto is_clear = [&](Cell other) { return std::ranges::count(ambush, other, &EdgeId::cell) == 0; };
  while (cell != draft.start) {
    const Sides ways = draft[cell].links.without(draft[cell].no_entry);
    cell = cell + *std::ranges::find_if(directions, [&](Direction side) {
             return ways.has(side) && avoiding[cell + side] == avoiding[cell] - 1 && is_clear(cell + side);
           });
    if (walks.from_start[cell] + walks.to_stairs[cell] <= direct) continue;
    // What a vault, a puzzle or a den keeps on a cell may be anything but safe.
    const int site = draft[cell].site;
    if (site != no_site && (!draft.sites[site].is_plain() || draft.sites[site].is_den) && draft[cell].taken)
      return std::nullopt;
    if (std::ranges::count(draft.monster_spots, cell) > 0) return std::nullopt;
    cells.push_back(cell);
  }
  return cells;
}

}  // namespace

bool reserve_two_ways(Draft& draft, const StairDistances& walks) {
  const std::vector<EdgeId> walk = walk_to(draft, walks.from_start, draft.down_stairs);
  int tries = 0;
  for (int first = least_steps_to_an_ambush; first + cells_of_an_ambush < std::ssize(walk); ++first) {
    const std::span<const EdgeId> ambush = std::span{walk}.subspan(first, cells_of_an_ambush);
    if (!std::ranges::all_of(ambush, [&](EdgeId step) { return suits_ambush(draft, step.cell); })) continue;
    if (++tries > most_ambushes_tried) return false;
    std::optional<std::vector<Cell>> long_way = find_long_way(draft, walks, ambush);
    if (!long_way) {
      // The rest of this corridor has the same ways round it.
      while (first + 1 < std::ssize(walk) && draft[walk[first + 1].cell].links.count() == 2 &&
             draft[walk[first + 1].cell].site == no_site)
        ++first;
      continue;
    }
    FloorPlan& plan = draft.plan;
    plan.long_way = *std::move(long_way);
    plan.short_way = {walk[first - 1].cell, ambush[0].cell, ambush[1].cell, ambush[2].cell};
    for (const EdgeId step : ambush) draft[step.cell].taken = true;
    for (const Cell cell : plan.long_way) draft[cell].taken = true;
    draft.monster_spots.push_back(ambush[2].cell);
    return true;
  }
  return false;
}

int lay_short_way(Draft& draft, const LevelSpec& spec, Random& random) {
  const std::vector<Cell>& way = draft.plan.short_way;
  if (way.empty()) return 0;
  place_trap(draft, spec, way[1], {}, random);
  place_trap(draft, spec, way[2], {}, random);
  const std::optional<Direction> wall = bare_wall(draft, way[0], random);
  if (wall && !draft[way[0]].taken) {
    use_wall(draft, {way[0], *wall});
    place(draft, way[0], Inscription{*wall, Hint{HintSubject::trap, way[1]}});
  }
  return 2;
}

void paint_two_ways(Draft& draft) {
  Grid<std::uint8_t>& zones = draft.level.zones;
  for (const Cell cell : draft.plan.short_way) zones[cell] = zones[cell] == 0 ? 0 : short_way_danger;
  for (const Cell cell : draft.plan.long_way) zones[cell] = std::min<std::uint8_t>(zones[cell], 1);
}

}  // namespace delvewick::generator
