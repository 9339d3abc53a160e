#include "engine/generator/composition/props.h"

#include "engine/generator/draft/spots.h"

namespace delvewick::generator {

void add_light(Draft& draft, const Light& light) {
  draft.level.lights.push_back(light);
  const int site = draft[light.cell].site;
  for (const Cell near : draft.around(light.cell, 2)) {
    // A light in a room does nothing for the corridor behind its wall.
    if (draft[near].site == site) draft[near].is_near_light = true;
  }
}

void add_prop(Draft& draft, Cell cell, const PropKind& kind, std::optional<Direction> side) {
  if (side) use_wall(draft, {cell, *side});
  draft.level.props.push_back({cell, kind.type, side});
  if (kind.glow) add_light(draft, {cell, *kind.glow, kind.radius, side, kind.height, kind.power});
}

void place_prop(Draft& draft, Cell cell, const PropKind& kind, bool by_wall, Random& random) {
  draft[cell].taken = true;
  add_prop(draft, cell, kind, by_wall ? bare_wall(draft, cell, random) : std::nullopt);
}

bool can_hang(const Draft& draft, EdgeId wall) {
  if (!draft.is_floor(wall.cell)) return false;
  const CellInfo& info = draft[wall.cell];
  return !info.links.has(wall.side) && !info.used_walls.has(wall.side);
}

}  // namespace delvewick::generator
