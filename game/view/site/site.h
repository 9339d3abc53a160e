#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/raycaster/render_grid.h"

// What the architecture made of the level round the party. Cells and places are the render grid's.
namespace delvewick::view {

enum class Terrain : std::uint8_t { rock, floor, water, lava, chasm, pillar, dais };

constexpr bool is_sunk(Terrain ground) {
  return ground == Terrain::water || ground == Terrain::lava || ground == Terrain::chasm;
}

/// What a giant prop asks of the room round it.
struct Focus {
  /// The height of its top. The roof is kept above it.
  float top = 0;

  bool operator==(const Focus&) const = default;
};

struct PlacedFocus {
  Cell tile;
  std::optional<Direction> side;
  Focus focus;

  bool operator==(const PlacedFocus&) const = default;
};

/// No hall is longer or wider. A larger open space is divided.
inline constexpr int largest_hall_side = 24;

/// An open space under one roof. It may reach beyond the grid.
struct HallGeometry {
  /// The box round its cells.
  Area area;
  /// Along its length, and towards its focal point if it has one.
  Direction axis = Direction::north;
  float height = 0;
  std::optional<PlacedFocus> focal_point;
  /// Where its two inner arcades run, as x if the axis is north or south and otherwise as y. Without
  /// arcades, its side walls.
  std::array<float, 2> nave{};
  /// The line of its axis, measured in the same way.
  float centre = 0;
  /// Of the ceiling outside the nave.
  float aisle_height = 0;
  static constexpr int most_stations = largest_hall_side + 2;
  /// Where its ribs cross it, along the axis. The first and last are its end walls.
  std::array<float, most_stations> stations{};
  int station_count = 0;
  /// Where all its arcades run. The first and last are its side walls.
  std::array<float, most_stations> rows{};
  int row_count = 0;
  /// The cells before other giants, which stay high and free of pillars.
  std::array<Area, 4> vistas{};
  int vista_count = 0;

  bool is_in_vista(Cell tile) const {
    return std::ranges::any_of(vistas, [&](Area vista) { return vista.contains(tile); });
  }
  /// The place that has these coordinates across and along the axis.
  raycaster::Vec2 place(float across, float along) const {
    return runs_east_west(axis) ? raycaster::Vec2{along, across} : raycaster::Vec2{across, along};
  }
  float across(raycaster::Vec2 point) const { return runs_east_west(axis) ? point.y : point.x; }
  float along(raycaster::Vec2 point) const { return runs_east_west(axis) ? point.x : point.y; }
};

/// A free-standing pillar or rock column.
struct Pillar {
  raycaster::Vec2 place{};
  /// Of its shaft. Its foot is up to twice as wide.
  float radius = 0;
  /// The index of its hall, or -1.
  int hall = -1;
  /// Where its capital ends and what it carries begins.
  float head = 0;
};

/// One cell of the site.
struct Plot {
  Terrain ground = Terrain::rock;
  /// What lies underneath. A pillar may stand in water, and so may the foot of a cave's wall.
  Terrain bed = Terrain::floor;
  float floor_height = 0;
  /// Ribs and beams hang up to 0.3 lower.
  raycaster::CeilingHeights ceiling = raycaster::level_ceiling(1);
  /// An index into `Site::halls`, or -1 in a passage or in rock.
  int hall = -1;
  /// It belongs to an open space at least two cells wide.
  bool is_wide = false;
  bool is_bridge = false;
  bool has_runner = false;
  /// False if it cannot be seen from the party's cell, whichever way it faces and whatever doors it opens.
  bool may_be_seen = false;
  /// Nothing stands on that edge. A door of any kind or state, secret or not, counts as a wall.
  std::array<bool, 4> open{};
  /// Something hangs on that wall, so it is flat and on the cell's edge.
  std::array<bool, 4> flat{};
  /// How far the middle of a rough wall lies behind the cell's edge, from -0.1 to 0.4.
  std::array<float, 4> recess{};
  /// How far a rough wall is moved at each of the cell's `corners`.
  std::array<raycaster::Vec2, 4> corner_shifts{};
  /// The rough wall on that side stays on this side of the cell's edge.
  std::array<bool, 4> tight{};
  /// From its middle to the nearest wall, up to 4: 0.5 in a passage.
  float clearance = 0;

  /// Over its middle.
  float height() const { return ceiling[4]; }
  bool is_open(Direction way) const { return open[index_of(way)]; }
};

/// It is a function of the level's shape and its district, so a place looks the same from wherever it is
/// seen.
struct SitePlan {
  /// Where the grid's corner lies in the level, before wrapping.
  Cell origin;
  Grid<Plot> plots{raycaster::grid_side, raycaster::grid_side};
  /// How far rough walls wander: 0 in a built place.
  float roughness = 0;
  std::vector<HallGeometry> halls;
  std::vector<PlacedFocus> focal_points;
  /// Those on the grid.
  std::vector<Pillar> pillars;

  /// Rock beyond the grid.
  const Plot& operator[](Cell tile) const {
    static constexpr Plot outside;
    return plots.contains(tile) ? plots[tile] : outside;
  }
  const HallGeometry* hall_at(Cell tile) const {
    return (*this)[tile].hall < 0 ? nullptr : &halls[(*this)[tile].hall];
  }
};

}  // namespace delvewick::view
