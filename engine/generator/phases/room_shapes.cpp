#include "engine/generator/phases/room_shapes.h"

#include <algorithm>
#include <cstdlib>

#include "engine/generator/draft/hall.h"

namespace delvewick::generator {
namespace {

/// A room's floor. A cell is removed only if the room stays valid without it.
class RoomOutline {
 public:
  RoomOutline(int width, int height)
      : floor_{width + 2, height + 2}, box_{0, 0, width, height}, touching_{width, height, width, height} {
    for (const Cell cell : box_) floor_[cell + Cell{1, 1}] = true;
  }

  const Area& box() const { return box_; }
  bool has(Cell cell) const { return floor_[cell + Cell{1, 1}]; }

  bool is_inland(Cell cell) const { return neighbours(cell) == 4; }

  void remove(Cell cell) {
    if (box_.contains(cell) && has(cell) && !kept_.contains(cell) && !aisle_.contains(cell) &&
        can_spare(cell))
      cut(cell);
  }

  /// `remove` will leave these cells.
  void keep(const Area& cells) { kept_ = cells; }
  /// It will leave these too.
  void keep_aisle(const Area& cells) { aisle_ = cells; }

  Grid<bool> floor() const {
    Grid<bool> floor{box_.width, box_.height};
    for (const Cell cell : box_) floor[cell] = has(cell);
    return floor;
  }

  /// Removes the cell with no check.
  void cut(Cell cell) {
    floor_[cell + Cell{1, 1}] = false;
    for (const Direction side : directions) {
      if (!box_.contains(cell + side)) --touching_[index_of(side)];
    }
  }

 private:
  int neighbours(Cell cell) const {
    return static_cast<int>(
        std::ranges::count_if(directions, [&](Direction side) { return has(cell + side); }));
  }

  bool can_spare(Cell cell) const {
    int ways_round = 0;
    for (const Direction side : directions) {
      // Keep two cells on each side, so that one is not a corner and can take a door.
      if (!box_.contains(cell + side) && touching_[index_of(side)] <= 2) return false;
      if (!has(cell + side)) continue;
      if (neighbours(cell + side) <= 2) return false;
      if (has(cell + right_of(side)) && has(cell + side + right_of(side))) ++ways_round;
    }
    // Do not create rock that touches other rock only at a corner.
    return neighbours(cell) == 4 ? ways_round == 4 : ways_round == neighbours(cell) - 1;
  }

  Grid<bool> floor_;
  Area box_;
  Area kept_;
  Area aisle_;
  std::array<int, 4> touching_;
};

/// Removes the cells for which `is_cut` holds. Offsets are measured from the corner.
template <class IsCut>
void cut_corner(RoomOutline& outline, int corner, Cell size, const IsCut& is_cut) {
  const Area& box = outline.box();
  for (const Cell from_corner : Area{0, 0, size.x, size.y}) {
    if (!is_cut(from_corner)) continue;
    outline.remove({corner % 2 == 0 ? from_corner.x : box.width - 1 - from_corner.x,
                    corner / 2 == 0 ? from_corner.y : box.height - 1 - from_corner.y});
  }
}

void erode(RoomOutline& outline, int erosion, Random& random) {
  const Area& box = outline.box();
  const auto depth_along = [&](int length) { return random.between(1, 1 + (length - 2) * erosion / 130); };
  for (int corner = 0; corner < 4; ++corner) {
    const int across = depth_along(box.width);
    const int down = depth_along(box.height);
    cut_corner(outline, corner, {across, down},
               [&](Cell cell) { return cell.x * down + cell.y * across < across * down; });
  }
  // Removes strips of floor from the sides, which leaves alcoves between them.
  for (int tongues = box.size() * erosion / 1600; tongues > 0; --tongues) {
    const Direction inward = random.pick(directions);
    const int x = random.between(1, box.width - 2);
    Cell cell{x, random.between(1, box.height - 2)};
    while (box.contains(cell + opposite(inward)) && outline.has(cell + opposite(inward)))
      cell = cell + opposite(inward);
    for (int length = random.between(1, 2); length > 0; --length, cell = cell + inward) {
      outline.remove(cell);
      if (random.chance(60)) outline.remove(cell + right_of(inward));
    }
  }
}

void scatter_columns(RoomOutline& outline, Random& random) {
  const Area inner = outline.box().grown(-2);
  for (int columns = outline.box().size() / 36; columns > 0 && inner.width > 0 && inner.height > 0;
       --columns) {
    const int x = inner.x + random.below(inner.width);
    const Cell cell{x, inner.y + random.below(inner.height)};
    outline.remove(cell);
    if (random.chance(40)) outline.remove(cell + random.pick(directions));
  }
}

/// Cuts off the corners, making octagons and crosses.
void bevel(RoomOutline& outline, Random& random) {
  const int shorter = std::min(outline.box().width, outline.box().height);
  if (shorter < 5) return;
  const int depth = random.between(1, (shorter - 3) / 2);
  const bool square = random.chance(35);
  for (int corner = 0; corner < 4; ++corner) {
    cut_corner(outline, corner, {depth, depth}, [&](Cell cell) { return square || cell.x + cell.y < depth; });
  }
}

/// Adds two symmetrical rows of pillars along the room.
void add_pillar_rows(RoomOutline& outline, Random& random) {
  const Area& box = outline.box();
  const bool wide = box.width >= box.height;
  const int length = wide ? box.width : box.height;
  const int breadth = wide ? box.height : box.width;
  if (breadth < 5) return;
  const int inset = breadth >= 8 ? 2 : 1;
  const int gap = length >= 11 ? random.between(2, 3) : 2;
  for (int along = inset; 2 * along + 1 == length || 2 * along + 2 < length; along += gap) {
    for (const int a : {along, length - 1 - along}) {
      for (const int b : {inset, breadth - 1 - inset}) outline.remove(wide ? Cell{a, b} : Cell{b, a});
    }
  }
}

/// The bay leaves walkways two cells wide, so that it makes no dead end. A small cave keeps only one.
void cut_bay(RoomOutline& outline, const HallShape& shape, Random& random) {
  const int middle = shape.breadth / 2;
  IntRange columns{middle - shape.half_bay, middle + shape.half_bay};
  if (shape.erosion > 0 && shape.breadth <= 8 && shape.depth <= last_basin_row) {
    columns = random.chance(50) ? IntRange{std::max(2, middle - 1), shape.breadth - 1}
                                : IntRange{0, std::min(shape.breadth - 3, middle + 1)};
  }
  const int last_row = std::min(shape.depth - 1, last_basin_row);
  const bool is_round = shape.erosion > 0 && last_row > shape.shore;
  for (const Cell cell :
       Area{columns.low, shape.shore, columns.high - columns.low + 1, last_row - shape.shore + 1}) {
    const bool is_by_walkway =
        (cell.x == columns.low && cell.x > 0) || (cell.x == columns.high && cell.x < shape.breadth - 1);
    const bool is_by_shore = cell.y == shape.shore || (cell.y == last_row && last_row < shape.depth - 1);
    if (!is_round || !is_by_walkway || !is_by_shore || cell.x == middle) outline.cut(cell);
  }
}

}  // namespace

Grid<bool> shape_room(int width, int height, const Area& aisle, const Preset& preset, Random& random) {
  RoomOutline outline{width, height};
  outline.keep_aisle(aisle);
  const bool is_eroded = preset.erosion > 0 && width > 3 && height > 3;
  if (is_eroded) erode(outline, preset.erosion, random);
  if (!is_eroded && random.chance(preset.bevels)) bevel(outline, random);
  if (random.chance(preset.pillars)) (is_eroded ? scatter_columns : add_pillar_rows)(outline, random);
  return outline.floor();
}

Grid<bool> shape_hall(const HallShape& shape, Random& random) {
  RoomOutline outline{shape.breadth, shape.depth};
  const int middle = shape.breadth / 2;
  outline.keep({middle - 1, 0, 3, shape.has_bay ? shape.shore : shape.depth});
  if (shape.has_side_doors) outline.keep_aisle({0, 1, shape.breadth, 1});
  if (shape.has_bay) cut_bay(outline, shape, random);
  if (shape.erosion > 0 && shape.breadth > 3) {
    erode(outline, shape.erosion * 2 / 3, random);
  } else if (shape.has_pillars) {
    outline.keep({middle, 0, 1, shape.depth});
    // They stand beside a bay, with a walkway on each side, or else frame the aisle. Nearer the axis they
    // would hide the focal point.
    const int aside = shape.has_bay && shape.shore == 2 ? shape.half_bay + 2 : 2;
    for (int row = 2; row < shape.depth - 1 && middle + aside < shape.breadth - 1; row += 2) {
      for (const int x : {middle - aside, middle + aside}) {
        if (outline.is_inland({x, row})) outline.remove({x, row});
      }
    }
  }
  return outline.floor();
}

}  // namespace delvewick::generator
