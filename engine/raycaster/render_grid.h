#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/core/grid.h"
#include "engine/raycaster/material.h"

// The part of a level around the party, converted to drawable geometry. Nothing here owns its materials.
namespace delvewick::raycaster {

inline Vec2 corner_of(Cell cell) { return {static_cast<float>(cell.x), static_cast<float>(cell.y)}; }
inline Vec2 middle_of(Cell cell) { return corner_of(cell) + 0.5F; }
inline Vec2 vector_of(Direction way) { return corner_of(offset_of(way)); }
Cell cell_at(Vec2 place);

/// A wall with an arch is this thick on each side of its edge. Put a post at both its ends.
inline constexpr float arch_half_depth = 0.05F;

/// A hole in the middle of a wall: straight up to `spring`, then a semicircle.
struct Arch {
  float half_width = 0;
  float spring = 0;

  bool operator==(const Arch&) const = default;
};

/// What fills an arch: a door, or bars. It is hinged at the west or north end.
struct DoorLeaf {
  const Material* material = nullptr;
  /// Whether it is fully opaque when shut.
  bool solid = false;
  /// How far it has swung away from the eye, from 0 to 1.
  float turn = 0;
  float lift = 0;

  bool is_shut() const { return solid && turn == 0 && lift == 0; }
  bool operator==(const DoorLeaf&) const = default;
};

/// An edge, as seen from one of its cells. A wall runs from the tile's floor to its ceiling.
struct Side {
  /// Null where the way is open, or where an outline inside the rock beyond stands for the wall.
  const Material* wall = nullptr;
  Arch arch;
  DoorLeaf leaf;

  bool has_arch() const { return arch.half_width > 0; }
  bool is_opaque() const { return wall != nullptr && (!has_arch() || leaf.is_shut()); }
  bool operator==(const Side&) const = default;
};

/// A cell's corners, as offsets.
inline constexpr std::array<Cell, 4> corners{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

/// A ceiling's heights over one cell, row by row from the north-west, at 0, 0.5 and 1 along each axis. A
/// smooth surface passes through them. Neighbours that agree along their edge join with no step.
using CeilingHeights = std::array<float, 9>;

constexpr CeilingHeights level_ceiling(float height) {
  return {height, height, height, height, height, height, height, height, height};
}

struct Tile {
  /// Rock tiles need all four materials too, since the eye or the foot of an outline may be inside one.
  const Material* floor = nullptr;
  const Material* ceiling = nullptr;
  /// For the step up to a neighbour's higher floor, and the step down to its lower ceiling, seen from here.
  const Material* bank = nullptr;
  const Material* upper_wall = nullptr;
  /// At most 0.4, which is below the eye.
  float floor_height = 0;
  /// At least 0.6, which is above the eye.
  CeilingHeights ceiling_heights = level_ceiling(1);
  std::array<Side, 4> sides;
  /// Rock stops lamps' light. What a ray meets inside it is lit like the last open tile that it crossed.
  bool rock = true;
  /// No light shows on this tile.
  bool dark = false;

  const Side& side(Direction way) const { return sides[index_of(way)]; }
  bool operator==(const Tile&) const = default;
};

enum class OutlineKind : std::uint8_t {
  /// An open line from floor to ceiling, seen only from the left of its direction on a map with north up:
  /// the wall of a cave. Close it with its first point for a pillar, going clockwise.
  wall,
  /// These are closed polygons, in either order of points. Where they overlap, `sink` and `carve` replace
  /// the tile's floor and ceiling, the deepest winning; then the highest `raise` and the lowest `hang` win.
  sink,
  raise,
  carve,
  hang,
};

/// Curves the underside of a `hang` into an arch that springs from the outline's `height`.
struct ArchCurve {
  Vec2 middle{};
  /// A unit vector from one foot towards the other.
  Vec2 along{1, 0};
  /// 0 for no arch.
  float half_width = 0;
  /// 0 is a semicircle. More moves the two arcs' centres this far past the middle, making a pointed arch.
  float point = 0;
  /// The width of the ring of stones round it, which is drawn in the outline's `flat` material.
  float ring = 0;

  bool operator==(const ArchCurve&) const = default;
};

/// Geometry that need not follow the grid: pillars, shores, tombs, ribs, wells and the walls of caves. Each
/// one that a ray meets costs time, whatever its number of points.
struct Outline {
  OutlineKind kind = OutlineKind::wall;
  /// Of the floor or ceiling inside it.
  float height = 0;
  const Material* side = nullptr;
  /// For its top or underside.
  const Material* flat = nullptr;
  /// From 0 to 1: how far the light treats its corners as smooth.
  float roundness = 0;
  /// Where the side's texture starts: along it, in cells, and at what height. The texture follows the line.
  float along = 0;
  float base = 0;
  ArchCurve arch;
  /// If not 0, the texture advances exactly this far over the whole line.
  float span = 0;
  /// For a `wall` that is one piece of a longer one: its first and last points belong to its neighbours, and
  /// only smooth its ends.
  bool has_guides = false;
  /// Its points in `RenderGrid::points`; `RenderGrid::add` sets these.
  int first_point = 0;
  int point_count = 0;

  bool operator==(const Outline&) const = default;
};

/// At a distance d it gives `color x (1 - q)^2 / (1 + 10q)`, where q is `(d / reach)^2`.
struct Lamp {
  Vec3 place{};
  /// It may change from frame to frame without lighting the grid again.
  Rgb color{};
  float reach = 1;
  /// A wide glow in the air, in front of whatever lies behind the lamp, as a share of `color`. It fades out
  /// at three times `haze_radius`. Below a radius of about 0.4, use a `Glare`.
  float haze = 0;
  float haze_radius = 1;

  bool operator==(const Lamp&) const = default;
};

/// How many cells a grid reaches each way from its middle. A fixed size is what keeps the cost of a frame
/// from growing with the level.
inline constexpr int grid_reach = 12;
inline constexpr int grid_side = 2 * grid_reach + 1;

struct RenderGrid {
  Grid<Tile> tiles{grid_side, grid_side};
  std::vector<Outline> outlines;
  std::vector<Vec2> points;
  /// Rock, walls and shut doors stop their light; outlines do not. Each one that reaches a tile costs time
  /// there, and only the strongest `most_lamps_on_a_tile` count.
  std::vector<Lamp> lamps;
  /// For the insides of the sides' arches.
  const Material* reveal = nullptr;

  /// The points may lie beyond the grid.
  void add(Outline outline, std::span<const Vec2> its_points);
  std::span<const Vec2> points_of(const Outline& outline) const {
    return std::span{points}.subspan(outline.first_point, outline.point_count);
  }
};

inline constexpr int most_lamps_on_a_tile = 8;

/// The result of tracing a straight line through the grid's rock and sides.
struct Clearance {
  /// The share of light that gets to its end.
  float light = 1;
  /// The share of its length that lies before the first thing that stops it.
  float length = 1;
  /// Whether that is rock with no wall, where an outline stands a little farther on.
  bool is_bare_rock = false;
};

Clearance clearance(const RenderGrid& grid, Vec2 from, Vec2 to);

/// The height of the tile's own ceiling over a place on the grid, without outlines.
float ceiling_at(const RenderGrid& grid, Vec2 place);

}  // namespace delvewick::raycaster
