#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <vector>

#include "engine/core/grid.h"
#include "engine/raycaster/texture.h"

// The part of a level around the party, converted to drawable geometry. Lengths are in cells, and a wall is
// one cell high. Nothing here owns its textures.
namespace delvewick::raycaster {

/// x grows east and y south.
using Vec2 = glm::vec2;
/// Light, where 1 shows a texture as it was painted.
using Rgb = glm::vec3;

inline Vec2 corner_of(Cell cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }
inline Vec2 middle_of(Cell cell) { return corner_of(cell) + 0.5F; }
inline Vec2 vector_of(Direction way) { return corner_of(offset_of(way)); }
Cell cell_at(Vec2 place);

/// A hole in the middle of a wall: straight up to `spring`, then a semicircle.
struct Arch {
  float half_width = 0;
  float spring = 0;

  bool operator==(const Arch&) const = default;
};

/// What fills an arch: a door, or bars. It is hinged at the west or north end.
struct DoorLeaf {
  const UprightTexture* texture = nullptr;
  /// Whether it is fully opaque when shut.
  bool solid = false;
  /// How far it has swung away from the eye, from 0 to 1.
  float turn = 0;
  float lift = 0;

  bool is_shut() const { return solid && turn == 0 && lift == 0; }
  bool operator==(const DoorLeaf&) const = default;
};

/// An edge, as seen from one of its cells.
struct Side {
  /// Null where the way is open.
  const UprightTexture* wall = nullptr;
  Arch arch;
  DoorLeaf leaf;

  bool has_arch() const { return arch.half_width > 0; }
  bool is_opaque() const { return wall != nullptr && (!has_arch() || leaf.is_shut()); }
  bool operator==(const Side&) const = default;
};

/// A square shaft in a floor or ceiling, with this many steps round its mouth.
struct Well {
  bool present = false;
  int steps = 0;

  bool operator==(const Well&) const = default;
};

/// A cell's corners, as offsets.
inline constexpr std::array<Cell, 4> corners{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

struct Tile {
  /// Rock tiles need a floor and a ceiling too, since the eye may be inside one.
  const FlatTexture* floor = nullptr;
  const FlatTexture* ceiling = nullptr;
  std::array<Side, 4> sides;
  /// In the order of `corners`. Both ends of a side with an arch need one.
  std::array<bool, 4> posts{};
  Well floor_well;
  Well ceiling_well;
  bool rock = true;
  /// No light shows on this tile.
  bool dark = false;

  const Side& side(Direction way) const { return sides[index_of(way)]; }
  bool operator==(const Tile&) const = default;
};

/// A static light.
struct Lamp {
  Vec2 place{};
  Rgb color{};
  float radius = 0;

  bool operator==(const Lamp&) const = default;
};

/// How many cells a grid reaches each way from its middle. A fixed size is what keeps the cost of a frame
/// from growing with the level.
inline constexpr int grid_reach = 12;
inline constexpr int grid_side = 2 * grid_reach + 1;

struct RenderGrid {
  Grid<Tile> tiles{grid_side, grid_side};
  std::vector<Lamp> lamps;
  /// The light that reaches everywhere but dark cells.
  Rgb ambient{};
  /// For posts and the insides of arches.
  const UprightTexture* post = nullptr;
  /// For the insides of wells.
  const UprightTexture* lining = nullptr;

  bool operator==(const RenderGrid&) const = default;
};

/// The result of tracing a straight line through the grid.
struct Clearance {
  /// The share of light that gets to its end.
  float light = 1;
  /// The share of its length that lies before the first thing that stops it.
  float length = 1;
};

Clearance clearance(const RenderGrid& grid, Vec2 from, Vec2 to);

}  // namespace delvewick::raycaster
