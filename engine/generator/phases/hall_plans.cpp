#include "engine/generator/phases/hall_plans.h"

#include <algorithm>

#include "engine/generator/phases/room_shapes.h"

namespace delvewick::generator {
namespace {

/// A deeper room must be broad enough for its basin to lie between two walkways.
constexpr int deepest_narrow_hall = 6;
constexpr int least_breadth_for_walkways = 7;
/// In a broader room the view to the side would be longer than the view ahead, and the party would face it.
constexpr int broadest_arrival = 11;
constexpr int best_arrival_area = 24;
constexpr int widest_quay = 3;
/// Even in a district whose halls all have piers, the arrivals have other plans too.
constexpr int most_arrival_piers = 40;

struct HallSize {
  bool runs_east_west = false;
  int breadth = 0;
  int depth = 0;
};

/// The room's size as a hall, changed by a cell where that helps and its size class allows.
std::optional<HallSize> size_as_hall(const RoomRequest& room, const LevelSpec& spec, bool east_west) {
  const SizeLimits limits = limits_of(spec.preset, room.size);
  const IntRange breadths = east_west ? limits.height : limits.width;
  const IntRange depths = east_west ? limits.width : limits.height;
  int breadth = std::max(3, east_west ? room.height : room.width);
  const int depth = std::max(3, east_west ? room.width : room.height);
  // Only an odd breadth can be mirrored about a door.
  if (!spec.is_ragged() && breadth % 2 == 0) {
    if (breadths.contains(breadth + 1)) {
      ++breadth;
    } else if (breadths.contains(breadth - 1)) {
      --breadth;
    }
  }
  if (!breadths.contains(breadth) || !depths.contains(depth)) return std::nullopt;
  if (depth > deepest_narrow_hall && breadth < least_breadth_for_walkways) return std::nullopt;
  return HallSize{east_west, breadth, depth};
}

/// A shore should be near, to be seen at all from so low an eye. A dry hall is better for being long.
std::optional<HallSize> best_size(const RoomRequest& room, const LevelSpec& spec, int broadest) {
  std::optional<HallSize> best;
  const auto merit = [&](const HallSize& size) {
    const bool is_dry = spec.layout().basin == Dressing::dais;
    const int mirrored = size.breadth % 2 == 1 && !spec.is_ragged() ? 3 : 0;
    return mirrored + std::min(size.breadth, 7) / 2 - std::abs(size.depth - (is_dry ? 5 : 3));
  };
  for (const bool east_west : {false, true}) {
    const std::optional<HallSize> size = size_as_hall(room, spec, east_west);
    if (size && size->breadth <= broadest && (!best || merit(*size) > merit(*best))) best = size;
  }
  return best;
}

Direction away_from(Anchor home, bool east_west) {
  if (east_west) return home.x == 0 ? Direction::east : Direction::west;
  return home.y == 0 ? Direction::south : Direction::north;
}

/// The axis of a room whose north-west cell is 0,0.
RoomAxis axis_in_box(const HallSize& size, Direction ahead) {
  RoomAxis axis{{}, ahead};
  const Area box = axis.area({0, size.depth - 1}, {-size.breadth / 2, (size.breadth - 1) / 2});
  axis.origin = {-box.x, -box.y};
  return axis;
}

int depth_along(const RoomRequest& room, Direction ahead) {
  return runs_east_west(ahead) ? room.width : room.height;
}

/// How far to each side of the axis a basin that lies between walkways reaches.
int half_width_within(int breadth) { return std::clamp((breadth - 5) / 2, 0, 4); }

int half_width_for(int breadth, int depth) {
  if (depth > last_basin_row) return half_width_within(breadth);
  return breadth >= 5 ? 4 : 3;
}

/// The column in which a quay could carry on from the room's floor, as far to that side as may be.
std::optional<int> quay_column(const Grid<bool>& outline, int hand) {
  const int middle = outline.width() / 2;
  for (int aside = widest_quay; aside >= 2 && outline.height() < last_quay_row; --aside) {
    bool is_floor = true;
    for (int row = 1; row < outline.height(); ++row)
      is_floor = is_floor && outline.value_or({middle + hand * aside, row}, false);
    if (is_floor) return hand * aside;
  }
  return std::nullopt;
}

/// Every floor begins in such a hall, so they must not all be alike. One with a pier is different enough.
void vary_arrival(Hall& hall, const Grid<bool>& outline, bool is_dry, Random& random) {
  if (hall.has_pier) return;
  hall.plan = random.pick(std::array{HallPlan::mirrored, HallPlan::side_shore, HallPlan::side_shore,
                                     HallPlan::island, HallPlan::off_centre});
  hall.aside = random.chance(50) ? -1 : 1;
  if (hall.plan == HallPlan::island && is_dry) hall.plan = HallPlan::mirrored;
  if (hall.plan != HallPlan::side_shore) return;
  std::optional<int> column = quay_column(outline, hall.aside);
  if (!column) column = quay_column(outline, -hall.aside);
  if (!column) hall.plan = HallPlan::off_centre;
  hall.aside = column.value_or(hall.aside);
}

/// Returns the floor that the room gave up.
int make_hall(RoomRequest& room, const HallSize& size, const LevelSpec& spec, Anchor home, bool is_arrival,
              Random& random) {
  const int area_before = room.area();
  const DistrictLayout& layout = spec.layout();
  const bool is_dry = layout.basin == Dressing::dais;
  const bool wants_pier =
      random.chance(is_arrival ? std::min(layout.piers, most_arrival_piers) : layout.piers);
  HallShape shape{.breadth = size.breadth, .depth = size.depth, .shore = is_dry ? 5 : 2};
  shape.has_bay = size.depth > deepest_narrow_hall || (!is_dry && size.breadth >= 5);
  shape.half_bay = half_width_within(size.breadth);
  // A pier would fill a bay that is one cell wide.
  if (wants_pier && shape.half_bay == 0 && size.depth < last_pier_row) shape.has_bay = false;
  const int shore = shape.has_bay ? shape.shore : size.depth;
  const bool has_pier = wants_pier && shore < last_pier_row && (!shape.has_bay || shape.half_bay > 0);
  shape.has_pillars = random.chance(layout.pillars);
  shape.has_side_doors = is_arrival;
  shape.erosion = spec.is_ragged() ? std::max(spec.preset.erosion, 1) : 0;
  const Grid<bool> outline = shape_hall(shape, random);

  const RoomAxis axis = axis_in_box(size, away_from(home, size.runs_east_west));
  room.hall = Hall{axis, half_width_for(size.breadth, size.depth), is_arrival, has_pier};
  if (is_arrival) vary_arrival(*room.hall, outline, is_dry, random);
  room.width = size.runs_east_west ? size.depth : size.breadth;
  room.height = size.runs_east_west ? size.breadth : size.depth;
  room.floor = Grid<bool>{room.width, room.height};
  int floor = 0;
  for (const Cell cell : outline.area()) {
    room.floor[axis.at(cell.y, cell.x - size.breadth / 2)] = outline[cell];
    floor += outline[cell] ? 1 : 0;
  }
  // Erosion would have taken about a fifth of an ordinary room too.
  return area_before - (spec.preset.erosion > 0 ? area_before / 5 : 0) - floor;
}

/// Whether one sees from the doorway past the boss, to a dressed cell or the far side of the vault.
bool looks_past_boss(const Vault& vault, const RoomAxis& axis) {
  bool has_passed_boss = false;
  for (int forward = 0; forward <= last_basin_row; ++forward) {
    const Cell cell = axis.at(forward, 0);
    if (!vault.marks.contains(cell) || is_dressing_mark(vault.marks[cell]))
      return has_passed_boss && vault.marks.value_or(cell, ' ') != pillar_mark;
    if (forward > 0 && !is<Opening>(vault.maze.edge({cell, opposite(axis.ahead)}))) return false;
    has_passed_boss = has_passed_boss || vault.marks[cell] == 'B';
  }
  return false;
}

void make_hall_of_lair(RoomRequest& lair) {
  for (const EdgeId doorway : lair.vault->doorways) {
    const RoomAxis axis{doorway.cell, opposite(doorway.side)};
    if (!looks_past_boss(*lair.vault, axis)) continue;
    const int depth = depth_along(lair, axis.ahead);
    lair.hall = Hall{axis, half_width_for(lair.area() / depth, depth)};
    return;
  }
}

int dressed_cells_of(const Vault& vault) {
  int count = 0;
  for (const Cell cell : vault.marks.area()) count += is_dressing_mark(vault.marks[cell]) ? 1 : 0;
  return count;
}

Anchor choose_home(const std::optional<Hall>& lair, Random& random) {
  Anchor home{2 * random.below(2), 0};
  home.y = 2 * random.below(2);
  if (!lair) return home;
  const Cell step = offset_of(lair->axis.ahead);
  return {step.x == 0 ? home.x : 1 - step.x, step.y == 0 ? home.y : 1 - step.y};
}

/// The plain room that can be a hall and has the highest `merit`.
template <class Merit>
RoomRequest* best_for_a_hall(std::span<RoomRequest> rooms, const LevelSpec& spec, int broadest,
                             const Merit& merit) {
  RoomRequest* best = nullptr;
  for (RoomRequest& room : rooms) {
    if (!room.is_plain() || room.is_den || room.hall || (best != nullptr && merit(room) <= merit(*best)))
      continue;
    if (best_size(room, spec, broadest)) best = &room;
  }
  return best;
}

}  // namespace

HallsPlanned plan_halls(std::vector<RoomRequest>& rooms, const LevelSpec& spec, int count, Random& random) {
  RoomRequest& first = rooms.front();
  if (count > 0 && first.vault && !first.vault->lair.empty()) make_hall_of_lair(first);
  HallsPlanned planned{choose_home(first.hall, random)};
  for (const RoomRequest& room : rooms) planned.floor_freed += room.vault ? dressed_cells_of(*room.vault) : 0;
  if (count == 0) return planned;
  const auto make = [&](RoomRequest* room, int broadest, bool is_arrival = false) {
    if (room != nullptr)
      planned.floor_freed +=
          make_hall(*room, *best_size(*room, spec, broadest), spec, planned.home, is_arrival, random);
    return room != nullptr;
  };
  const auto by_area = [](const RoomRequest& room) { return room.area(); };
  const int any_breadth = largest_maze_side;
  if (spec.has_goal()) make(best_for_a_hall({&first, 1}, spec, any_breadth, by_area), any_breadth);

  const std::span<RoomRequest> others = std::span{rooms}.subspan(1);
  const int largest = others.empty() ? 0 : std::ranges::max_element(others, {}, by_area)->area();
  RoomRequest* arrival = best_for_a_hall(others, spec, broadest_arrival, [&](const RoomRequest& room) {
    return -std::abs(room.area() - best_arrival_area) - (room.area() == largest ? best_arrival_area : 0);
  });
  // In a great room the basin would be a small pond.
  if (arrival != nullptr && arrival->area() > 2 * best_arrival_area) {
    RoomRequest smaller = smallest_room(spec.preset, arrival->size);
    if (best_size(smaller, spec, broadest_arrival)) {
      planned.floor_freed += arrival->area() - smaller.area();
      *arrival = std::move(smaller);
    }
  }
  make(arrival, broadest_arrival, true);

  int made = (first.hall ? 1 : 0) + (arrival != nullptr ? 1 : 0);
  while (made < count && make(best_for_a_hall(others, spec, any_breadth, by_area), any_breadth)) ++made;
  return planned;
}

int least_half_width(const RoomRequest& room) {
  const int depth = depth_along(room, room.hall->axis.ahead);
  // A deep room leaves few rows to its basin, so those must be wide. A lair takes whatever it can get.
  const int least = (depth >= 5 && !room.vault) || room.hall->plan == HallPlan::side_shore ? 3 : 2;
  return std::min(room.hall->half_width, std::max(least, half_width_within(room.area() / depth)));
}

}  // namespace delvewick::generator
