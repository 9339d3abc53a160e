#include "game/view/architecture/doors.h"

#include <algorithm>
#include <utility>

namespace delvewick::view {
namespace {

// A raised gate's spikes still show.
constexpr float raised_gate_lift = 0.72F;

std::optional<float> swing_of(const ViewInput& input, EdgeId id) {
  const Maze& maze = input.level.maze;
  for (const DoorSwing& swing : input.swings) {
    if (maze.canonical(swing.edge) == maze.canonical(id)) return std::clamp(swing.openness, 0.0F, 1.0F);
  }
  return std::nullopt;
}

raycaster::DoorLeaf leaf_of(const ViewInput& input, const DistrictMaterials& materials, EdgeId id) {
  const std::optional<float> swing = swing_of(input, id);
  if (const auto* gate = std::get_if<Gate>(&input.level.maze.edge(id))) {
    const float openness = swing.value_or(is_raised(*gate, input.progress) ? 1 : 0);
    return {.material = materials.of(Surface::gate), .lift = openness * raised_gate_lift};
  }
  const EdgeType type = shown_type(input, id);
  if (type == EdgeType::broken_door) return {materials.of(Surface::door_broken)};
  const float openness = swing.value_or(type == EdgeType::open_door ? 1 : 0);
  if (openness == 1) return {materials.of(Surface::door_open)};
  const Surface surface = type == EdgeType::locked_door ? Surface::door_locked : Surface::door_closed;
  return {.material = materials.of(surface), .solid = true, .turn = openness};
}

}  // namespace

bool hang_doors(const ViewInput& input, const GridWindow& window, const Fittings& fittings,
                const TileMaterials& materials, raycaster::RenderGrid& grid) {
  bool moved = false;
  for (const Cell tile : grid.tiles.area()) {
    for (const Direction way : directions) {
      if (fittings.tiles[tile].aperture(way) != Aperture::doorway) continue;
      const raycaster::DoorLeaf leaf = leaf_of(input, materials[tile], {window.level_cell(tile), way});
      if (std::exchange(grid.tiles[tile].sides[index_of(way)].leaf, leaf) != leaf) moved = true;
    }
  }
  return moved;
}

}  // namespace delvewick::view
