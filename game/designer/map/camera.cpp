#include "game/designer/map/camera.h"

#include <cmath>

namespace delvewick::designer {
namespace {

constexpr float largest_scale = 96;
constexpr float zoom_per_notch = 1.2F;
// The share of a cell, on each side, that counts as its edge.
constexpr float edge_reach = 0.24F;

Point whole(Point point) { return {std::round(point.x), std::round(point.y)}; }

Point extent_of(Area cells) { return {static_cast<float>(cells.width), static_cast<float>(cells.height)}; }

}  // namespace

MapCamera MapCamera::fitting(Area cells, Point size) {
  const Point extent = extent_of(cells);
  const float scale =
      std::clamp(std::floor(std::min(size.x / extent.x, size.y / extent.y)), 1.0F, largest_scale);
  const Point corner{static_cast<float>(cells.x), static_cast<float>(cells.y)};
  return {scale, whole((size - extent * scale) * 0.5F - corner * scale)};
}

Rect MapCamera::square(Cell cell) const { return rectangle({cell.x, cell.y, 1, 1}); }

Rect MapCamera::rectangle(Area area) const {
  const Point corner = pixel_of({static_cast<float>(area.x), static_cast<float>(area.y)});
  const Point size = extent_of(area) * scale;
  return {corner.x, corner.y, size.x, size.y};
}

Spot MapCamera::spot_at(Point pixel) const {
  const Point place = (pixel - origin) * (1 / scale);
  const Cell cell{static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
  const Point off = place - middle_of(cell);
  const Direction across = off.x > 0 ? Direction::east : Direction::west;
  const Direction down = off.y > 0 ? Direction::south : Direction::north;
  return {cell, std::abs(off.x) > std::abs(off.y) ? across : down,
          std::max(std::abs(off.x), std::abs(off.y)) > 0.5F - edge_reach};
}

MapCamera MapCamera::zoomed(float notches, Point pixel) const {
  const float wanted = scale * std::pow(zoom_per_notch, notches);
  const float next = std::clamp(notches > 0 ? std::ceil(wanted) : std::floor(wanted), 1.0F, largest_scale);
  return {next, whole(pixel - (pixel - origin) * (next / scale))};
}

MapCamera MapCamera::panned(Point by, Area cells, Point size) const {
  const Point extent = extent_of(cells) * scale;
  const Point middle = size * 0.5F;
  return {scale, whole({std::clamp(origin.x + by.x, middle.x - extent.x, middle.x),
                        std::clamp(origin.y + by.y, middle.y - extent.y, middle.y)})};
}

MapCamera MapCamera::centred_on(Cell cell, Point size) const {
  return {scale, whole(size * 0.5F - middle_of(cell) * scale)};
}

}  // namespace delvewick::designer
