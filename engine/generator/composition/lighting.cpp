#include "engine/generator/composition/lighting.h"

#include <algorithm>

#include "engine/generator/composition/props.h"
#include "engine/generator/draft/spots.h"

namespace delvewick::generator {
namespace {

constexpr int cells_for_an_accent = 7;
constexpr int least_cells_for_a_glow = 4;
constexpr int cells_for_a_glow_each_side = 20;
constexpr int far_glow_radius = 3;
constexpr int least_area_for_lamps = 15;
constexpr int farthest_exit_light = 3;

/// Rows and offsets from the axis, best first. A lamp there is near the eye and at the edge of the view.
constexpr std::array<std::pair<int, int>, 6> lamp_spots{{{2, 2}, {3, 2}, {2, 1}, {1, 1}, {3, 3}, {1, 2}}};

void place_accents(Draft& draft, const std::vector<PropKind>& accents, const Hollow& hollow,
                   const RoomAxis& axis, Random& random) {
  for (auto left = (std::ssize(hollow.cells()) + cells_for_an_accent / 2) / cells_for_an_accent; left > 0;
       --left) {
    const Cell cell = random.pick(hollow.cells());
    const PropKind& kind = random.pick(accents);
    if (!hollow.is_free(cell) || draft.level.dressing[cell] == Dressing::chasm) continue;
    if (axis.distance_aside(cell) < 2 || (kind.glow && draft[cell].is_near_light)) continue;
    place_prop(draft, cell, kind, false, random);
  }
}

/// Lights the farthest unlit cell on one side of the axis, or on either if `hand` is 0.
void place_far_glow(Draft& draft, Color glow, const Hollow& hollow, const RoomAxis& axis, int hand) {
  const RoomAxis across{axis.origin, right_of(axis.ahead)};
  std::optional<Cell> best;
  for (const Cell cell : hollow.cells()) {
    if (!hollow.is_free(cell) || draft[cell].is_near_light || hand * across.forward_of(cell) < 0) continue;
    if (!best || manhattan_distance(cell, axis.origin) > manhattan_distance(*best, axis.origin)) best = cell;
  }
  if (best) add_light(draft, {*best, glow, far_glow_radius});
}

/// A pair in a built room. A cave gets one, and its other side stays dark.
void place_near_lamps(Draft& draft, const LevelSpec& spec, const RoomAxis& entrance, Random& random) {
  const int hand = random.chance(50) ? 1 : -1;
  const int site = draft[entrance.origin].site;
  const auto suits = [&](Cell cell) {
    return draft.is_floor(cell) && draft[cell].site == site && is_free_room_cell(draft, cell) &&
           is_in_view(draft, entrance.origin, cell);
  };
  for (const bool needs_pair : {!spec.is_ragged(), false}) {
    for (const auto& [row, aside] : lamp_spots) {
      std::array cells{entrance.at(row, hand * aside), entrance.at(row, -hand * aside)};
      if (!suits(cells[0])) std::swap(cells[0], cells[1]);
      if (!suits(cells[0]) || (needs_pair && !suits(cells[1]))) continue;
      for (const Cell cell : std::span{cells}.first(needs_pair ? 2 : 1)) {
        const Direction outwards =
            entrance.at(row, aside) == cell ? right_of(entrance.ahead) : left_of(entrance.ahead);
        draft[cell].taken = true;
        add_prop(draft, cell, spec.furnishing.lamp,
                 can_hang(draft, {cell, outwards}) ? std::optional{outwards} : std::nullopt);
      }
      return;
    }
  }
}

/// Hangs a sconce on the wall that faces the door, or else on a side wall two cells on.
void light_beyond(Draft& draft, const Furnishing& furnishing, EdgeId door) {
  const RoomAxis way{door.cell, door.side};
  const auto is_passage = [&](Cell cell) {
    const Ground ground = draft[cell].ground;
    return ground != Ground::room && ground != Ground::closet && !draft[cell].is_near_light;
  };
  if (!is_passage(way.at(1, 0))) return;
  int length = 1;
  while (length <= farthest_exit_light && is<Opening>(draft.level.maze.edge({way.at(length, 0), way.ahead})))
    ++length;
  const Cell last = way.at(length, 0);
  if (length <= farthest_exit_light && is_passage(last) && hang_sconce(draft, furnishing, {last, way.ahead}))
    return;
  const Cell second = way.at(std::min(length, 2), 0);
  if (is_passage(second) && !hang_sconce(draft, furnishing, {second, left_of(way.ahead)}))
    hang_sconce(draft, furnishing, {second, right_of(way.ahead)});
}

}  // namespace

bool hang_sconce(Draft& draft, const Furnishing& furnishing, EdgeId wall) {
  if (!can_hang(draft, wall) || draft.level.features.find<Darkness>(wall.cell) != nullptr) return false;
  add_prop(draft, wall.cell, furnishing.sconce, wall.side);
  return true;
}

void decorate_hollow(Draft& draft, const LevelSpec& spec, const Hollow& hollow, const RoomAxis& axis,
                     Random& random) {
  const DistrictLayout& layout = spec.layout();
  if (!layout.accents.empty()) place_accents(draft, layout.accents, hollow, axis, random);
  const auto size = std::ssize(hollow.cells());
  if (!layout.far_glow || size < least_cells_for_a_glow) return;
  place_far_glow(draft, *layout.far_glow, hollow, axis, size >= cells_for_a_glow_each_side ? -1 : 0);
  if (size >= cells_for_a_glow_each_side) place_far_glow(draft, *layout.far_glow, hollow, axis, 1);
}

void light_room(Draft& draft, const LevelSpec& spec, const Site& room, const RoomAxis& entrance,
                Random& random) {
  const Furnishing& furnishing = spec.furnishing;
  // A vault has lamps of its own.
  const bool wants_lamps = !room.vault && (room.hall || room.box.size() >= least_area_for_lamps);
  if (wants_lamps) place_near_lamps(draft, spec, entrance, random);
  for (const EdgeId door : room.doorways) {
    // A flame would give a secret door away.
    if (!draft[door.cell].links.has(door.side) || draft[door.cell].no_exit.has(door.side)) continue;
    const Edge& edge = draft.level.maze.edge(door);
    if (is<Wall>(edge) || door_in_state<Secret>(edge) != nullptr) continue;
    // The way in stays dark, to frame the room.
    if (door != EdgeId{entrance.origin, opposite(entrance.ahead)}) light_beyond(draft, furnishing, door);
    if (draft[door.cell].is_near_light || !random.chance(furnishing.sconces)) continue;
    hang_sconce(draft, furnishing, {door.cell + left_of(door.side), door.side});
    if (!spec.is_ragged() && room.box.size() >= 30)
      hang_sconce(draft, furnishing, {door.cell + right_of(door.side), door.side});
  }
}

}  // namespace delvewick::generator
