#pragma once

#include "engine/platform/rect.h"
#include "game/designer/editing/spot.h"

namespace delvewick::designer {

using platform::Point;
using platform::Rect;

/// Where a level lies in a picture of it. Both members are whole pixels, which keeps the grid crisp.
struct MapCamera {
  /// Pixels to a cell.
  float scale = 16;
  /// Where the north-west corner of cell 0,0 is.
  Point origin;

  /// All of `cells`, centred in a picture of that size.
  static MapCamera fitting(Area cells, Point size);

  /// `place` is in cells.
  Point pixel_of(Point place) const { return origin + place * scale; }
  Rect square(Cell cell) const;
  Rect rectangle(Area area) const;
  Spot spot_at(Point pixel) const;

  /// Zooms about `pixel`, so that the point under it stays fixed.
  MapCamera zoomed(float notches, Point pixel) const;
  /// Panning is limited so that part of the level always stays visible.
  MapCamera panned(Point by, Area cells, Point size) const;
  MapCamera centred_on(Cell cell, Point size) const;

  bool operator==(const MapCamera&) const = default;
};

/// In cells.
inline Point middle_of(Cell cell) {
  return {static_cast<float>(cell.x) + 0.5F, static_cast<float>(cell.y) + 0.5F};
}

inline Point middle_of(EdgeId id) { return (middle_of(id.cell) + middle_of(id.cell + id.side)) * 0.5F; }

}  // namespace delvewick::designer
