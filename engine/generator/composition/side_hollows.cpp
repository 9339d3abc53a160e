#include "engine/generator/composition/side_hollows.h"

#include <algorithm>

#include "engine/generator/composition/lighting.h"
#include "engine/generator/draft/spots.h"

namespace delvewick::generator {
namespace {

constexpr int shortest_aisle = 2;
constexpr int longest_bridge = 4;
constexpr int deepest_side_hollow = 3;
/// Most corridors must stay narrow, or a hall would be no surprise.
constexpr int floor_for_a_bridge = 60;

int length_of(IntRange rows) { return rows.high - rows.low + 1; }

/// The longest run of rows, from 0 to `count` - 1, for which `holds` does.
template <class Holds>
IntRange longest_run(int count, const Holds& holds) {
  IntRange best{0, -1};
  for (int row = 0, first = 0; row < count; ++row) {
    if (!holds(row)) {
      first = row + 1;
    } else if (row - first + 1 > length_of(best)) {
      best = {first, row};
    }
  }
  return best;
}

/// The rock along one side of some floor. `first` is its offset from the axis, and `hand` the way that it
/// goes.
struct Flank {
  int first = 0;
  int hand = 1;

  Area strip(const RoomAxis& axis, IntRange rows, int depth) const {
    return axis.area(rows, {first + hand * depth, first + hand * depth});
  }
};

/// Opens the flanks to the same depth, as far as they all can be. A colonnade stands in the first strip.
void open_flanks(Draft& draft, Hollow& hollow, const RoomAxis& axis, IntRange rows,
                 std::span<const Flank> flanks, bool has_pillars) {
  int depth = 0;
  const auto is_spare = [&](const Flank& flank) { return hollow.can_take(flank.strip(axis, rows, depth)); };
  for (; depth < deepest_side_hollow && std::ranges::all_of(flanks, is_spare); ++depth) {
    for (const Flank& flank : flanks) hollow.take({flank.strip(axis, rows, depth)});
  }
  if (!has_pillars || depth < 2) return;
  for (int row = rows.low + 1; row < rows.high; row += 2) {
    for (const Flank& flank : flanks) set_dressing(draft.level, axis.at(row, flank.first), Dressing::pillar);
  }
}

void open_aisles(Draft& draft, Hollow& hollow, const Area& box, const RoomAxis& axis, bool has_pillars) {
  std::array flanks{Flank{0, -1}, Flank{0, 1}};
  for (Flank& flank : flanks) {
    while (box.contains(axis.at(0, flank.first))) flank.first += flank.hand;
  }
  const std::span<const Flank> both{flanks};
  for (const std::span<const Flank> sides : {both, both.first(1), both.last(1)}) {
    const IntRange rows = longest_run(runs_east_west(axis.ahead) ? box.width : box.height, [&](int row) {
      return std::ranges::all_of(sides, [&](const Flank& flank) {
        return draft.is_floor(axis.at(row, flank.first - flank.hand)) &&
               hollow.can_take(axis.at(row, flank.first));
      });
    });
    if (length_of(rows) < shortest_aisle + (sides.size() == 1 ? 1 : 0)) continue;
    open_flanks(draft, hollow, axis, rows, sides, has_pillars);
    return;
  }
}

void open_pool(const Draft& draft, Hollow& hollow, const Area& box, const RoomAxis& axis, Random& random) {
  for (int tries = 0; tries < 6; ++tries) {
    const Direction side = random.chance(50) ? left_of(axis.ahead) : right_of(axis.ahead);
    Cell cell = axis.at(random.between(1, runs_east_west(axis.ahead) ? box.width - 1 : box.height - 1), 0);
    if (!box.contains(cell) || !draft.is_floor(cell)) continue;
    while (box.contains(cell) && draft.is_floor(cell)) cell = cell + side;
    if (!hollow.take({RoomAxis{cell, side}.area({0, 1}, {0, 0})})) continue;
    hollow.grow(random.between(6, 12), Area{cell.x, cell.y, 1, 1}.grown(3), random);
    return;
  }
}

/// The way that a corridor cell runs, if it has no bend or branch.
std::optional<Direction> straight_way(const Draft& draft, Cell cell) {
  const CellInfo& info = draft[cell];
  if (info.ground != Ground::corridor || info.links.count() != 2) return std::nullopt;
  for (const Direction way : {Direction::east, Direction::south}) {
    if (info.links.has(way) && info.links.has(opposite(way))) return way;
  }
  return std::nullopt;
}

/// How many cells from the axis's origin on are straight, and have spare rock `depth` deep on the flanks.
int stretch_from(const Draft& draft, const Hollow& hollow, const RoomAxis& axis,
                 std::span<const Flank> flanks, int depth) {
  int length = 0;
  const auto is_spare = [&](const Flank& flank) {
    return hollow.can_take(
        axis.area({length, length}, {flank.first, flank.first + flank.hand * (depth - 1)}));
  };
  while (length < longest_bridge && straight_way(draft, axis.at(length, 0)) == axis.ahead &&
         std::ranges::all_of(flanks, is_spare)) {
    ++length;
  }
  return length;
}

/// Opens the corridor at `cell` on both sides, or else deeply on one.
bool open_stretch(Draft& draft, const LevelSpec& spec, Hollow& hollow, Cell cell, Random& random) {
  const std::optional<Direction> way = straight_way(draft, cell);
  if (!way) return false;
  const RoomAxis axis{cell, *way};
  if (!hollow.can_take(axis.at(0, -1)) && !hollow.can_take(axis.at(0, 1))) return false;
  static constexpr std::array flanks{Flank{-1, -1}, Flank{1, 1}};
  const std::span<const Flank> both{flanks};
  for (const std::span<const Flank> sides : {both, both.first(1), both.last(1)}) {
    const bool is_bridge = sides.size() == 2;
    const int length = stretch_from(draft, hollow, axis, sides, is_bridge ? 1 : 2);
    if (length < (spec.is_ragged() ? 1 : 2) + (is_bridge ? 0 : 1)) continue;
    const bool has_pillars = !spec.is_ragged() && random.chance(spec.layout().pillars);
    open_flanks(draft, hollow, axis, {0, length - 1}, sides, has_pillars);
    if (spec.is_ragged()) hollow.grow(8, axis.area({-2, length + 1}, {-4, 4}), random);
    decorate_hollow(draft, spec, hollow, axis, random);
    return true;
  }
  return false;
}

}  // namespace

void open_beside_room(Draft& draft, const LevelSpec& spec, int room, const RoomAxis& entrance,
                      Random& random) {
  const DistrictLayout& layout = spec.layout();
  if (!random.chance(layout.openings)) return;
  Hollow hollow{draft, room, random.pick(layout.pools)};
  const Area& box = draft.sites[room].box;
  if (spec.is_ragged()) {
    open_pool(draft, hollow, box, entrance, random);
  } else {
    open_aisles(draft, hollow, box, entrance, random.chance(layout.pillars));
  }
  decorate_hollow(draft, spec, hollow, entrance, random);
}

void open_beside_corridors(Draft& draft, const LevelSpec& spec, Random& random) {
  const DistrictLayout& layout = spec.layout();
  for (int left = draft.floor * layout.openings / (100 * floor_for_a_bridge); left > 0; --left) {
    Hollow hollow{draft, no_site, random.pick(layout.pools)};
    const auto opens = [&](Cell cell) { return open_stretch(draft, spec, hollow, cell, random); };
    if (!pick_where(draft.passage_cells, random, opens)) return;
  }
}

}  // namespace delvewick::generator
