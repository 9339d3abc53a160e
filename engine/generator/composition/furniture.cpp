#include "engine/generator/composition/furniture.h"

#include <algorithm>

#include "engine/generator/composition/lighting.h"
#include "engine/generator/composition/props.h"
#include "engine/generator/draft/spots.h"

namespace delvewick::generator {
namespace {

constexpr auto landmark_types = names("decor_1", "decor_2", "decor_3");

enum class PropLayout : std::uint8_t { corners, rows, heap, scattered };

/// The relative chance (100 is normal) that this cell gets the room's prop.
int prop_chance(PropLayout arrangement, const Draft& draft, Cell cell, Cell focus) {
  switch (arrangement) {
    case PropLayout::corners:
      return draft[cell].links.count() <= 2 ? 400 : 0;
    case PropLayout::rows:
      return (cell.x + cell.y) % 2 == 0 ? 220 : 0;
    case PropLayout::heap:
      return manhattan_distance(cell, focus) <= 3 ? 300 : 30;
    default:
      return 100;
  }
}

void furnish_room(Draft& draft, const LevelSpec& spec, const Site& room, const PropKind& own,
                  Random& random) {
  const auto arrangement = static_cast<PropLayout>(random.below(4));
  const Cell focus = room.doorways.empty() ? room.box.centre() : random.pick(room.doorways).cell;
  const PropKind& odd = random.pick(spec.furnishing.props);
  // About a third of a room should stay without a lamp, and each one slows the renderer.
  int lights_left = room.box.size() / 40;
  for (const Cell cell : room.box) {
    if (!is_free_room_cell(draft, cell)) continue;
    const bool by_wall = draft[cell].links.count() < 4;
    const PropKind* kind = nullptr;
    if (by_wall && random.chance(spec.preset.props * prop_chance(arrangement, draft, cell, focus) / 100))
      kind = &own;
    if (!kind && random.chance(spec.preset.props / (by_wall ? 3 : 8))) kind = &odd;
    if (kind == nullptr || (kind->glow && (draft[cell].is_near_light || lights_left-- <= 0))) continue;
    place_prop(draft, cell, *kind, by_wall, random);
  }
}

void furnish_passages(Draft& draft, const LevelSpec& spec, Random& random) {
  for (const Cell cell : draft.passage_cells) {
    const CellInfo& info = draft[cell];
    if (info.taken || info.links.count() == 1) continue;
    if (info.links.count() == 3 && !info.is_threshold && !info.is_near_light &&
        random.chance(spec.furnishing.sconces / 2)) {
      if (const auto side = bare_wall(draft, cell, random))
        hang_sconce(draft, spec.furnishing, {cell, *side});
    } else if (info.links.count() == 2 && !info.is_threshold && random.chance(spec.preset.props / 5)) {
      // The first props of a theme are its smallest.
      const int choices = std::min(2, static_cast<int>(spec.furnishing.props.size()));
      place_prop(draft, cell, spec.furnishing.props[random.below(choices)], true, random);
    }
  }
}

void hang_landmark(Draft& draft, EdgeId wall, std::string_view type) {
  if (!can_hang(draft, wall)) return;
  use_wall(draft, wall);
  draft.level.props.push_back({wall.cell, std::string{type}, wall.side});
}

}  // namespace

void place_furniture(Draft& draft, const LevelSpec& spec, Random& random) {
  const std::vector<PropKind>& props = spec.furnishing.props;
  // Rooms take the props in turn, so that none repeats until all have been used.
  std::size_t turn = random.below(static_cast<int>(props.size()));
  for (const Site& site : draft.sites) {
    if (!site.is_maze && !site.vault) furnish_room(draft, spec, site, props[turn++ % props.size()], random);
  }
  furnish_passages(draft, spec, random);
}

void add_landmarks(Draft& draft, Random& random) {
  std::size_t turn = random.below(3);
  for (const Area& room : draft.level.rooms) {
    const std::string_view type = landmark_types[turn++ % landmark_types.size()];
    const Direction first = random.pick(directions);
    for (int walls = 0; walls < 1 + std::min(room.size() / 24, 3); ++walls) {
      // Use the first wall that is seen from the middle of the room.
      const Direction side = turned(first, walls % 2 * 2 + walls / 2);
      Cell cell = room.centre();
      while (room.contains(cell + side) && (!draft.is_floor(cell) || draft[cell].links.has(side)))
        cell = cell + side;
      if (!can_hang(draft, {cell, side}) && room.contains(cell + left_of(side))) cell = cell + left_of(side);
      hang_landmark(draft, {cell, side}, type);
    }
  }
  for (const Cell cell : draft.passage_cells) {
    if (draft[cell].links.count() != 3 || !random.chance(35)) continue;
    if (const auto side = bare_wall(draft, cell, random))
      hang_landmark(draft, {cell, *side}, random.pick(landmark_types));
  }
}

}  // namespace delvewick::generator
