#include "engine/generator/phases/hall_sites.h"

#include <algorithm>

namespace delvewick::generator {
namespace {

constexpr int random_tries_for_a_hall = 24;

Area moved_by(const Area& area, Cell offset) {
  return {area.x + offset.x, area.y + offset.y, area.width, area.height};
}

Area box_round(const Area& one, const Area& other) {
  const Cell low{std::min(one.x, other.x), std::min(one.y, other.y)};
  return {low.x, low.y, std::max(one.x + one.width, other.x + other.width) - low.x,
          std::max(one.y + one.height, other.y + other.height) - low.y};
}

class HallPlacer {
 public:
  HallPlacer(const Draft& draft, const LevelSpec& spec, const RoomRequest& room)
      : draft_{draft}, box_{0, 0, room.width, room.height}, basin_{room.hall->basin()} {
    Area extent = box_round(box_, basin_);
    if (!room.hall->is_arrival) extent = box_round(extent, room.hall->porch());
    const Area bounds = spec.bounds();
    corners_ = {bounds.x - extent.x, bounds.y - extent.y, bounds.width - extent.width + 1,
                bounds.height - extent.height + 1};
  }

  std::optional<Area> at_anchor(Anchor anchor) const {
    return at({corners_.x + (corners_.width - 1) * anchor.x / 2,
               corners_.y + (corners_.height - 1) * anchor.y / 2});
  }

  /// The first clear place on the way from the anchor along the border behind it.
  std::optional<Area> along_border(Anchor home, Direction ahead) const {
    Cell corner{corners_.x + (corners_.width - 1) * home.x / 2,
                corners_.y + (corners_.height - 1) * home.y / 2};
    const Cell step = runs_east_west(ahead) ? Cell{0, 1 - home.y} : Cell{1 - home.x, 0};
    for (; corners_.contains(corner); corner = corner + step) {
      if (const auto box = at(corner)) return box;
    }
    return std::nullopt;
  }

  std::optional<Area> anywhere(Random& random) const {
    for (int tries = 0; tries < random_tries_for_a_hall; ++tries) {
      const int x = corners_.x + random.below(corners_.width);
      if (const auto box = at({x, corners_.y + random.below(corners_.height)})) return box;
    }
    return std::nullopt;
  }

 private:
  std::optional<Area> at(Cell corner) const {
    draft_.work += 1 + std::ssize(draft_.sites) / 10;
    const Area box = moved_by(box_, corner);
    const Area basin = moved_by(basin_, corner);
    const auto is_in_the_way = [&](const Area& other) {
      return other.overlaps(box.grown(1)) || other.overlaps(basin.grown(1));
    };
    const auto is_taken = [&](const Area& other) {
      return other.overlaps(box.grown(1)) || other.overlaps(basin);
    };
    const bool fits = corners_.contains(corner) &&
                      std::ranges::none_of(draft_.sites, is_in_the_way, &Site::box) &&
                      std::ranges::none_of(draft_.kept_clear, is_taken);
    return fits ? std::optional{box} : std::nullopt;
  }

  const Draft& draft_;
  // With the room's north-west cell at 0,0.
  Area box_;
  Area basin_;
  /// Where that cell may be.
  Area corners_;
};

/// The anchors that leave space before the front door, for a corridor that comes from home.
std::vector<Anchor> anchors_for_a_hall(const Hall& hall, Anchor home, Random& random) {
  std::vector<Anchor> anchors;
  for (const Anchor anchor : Area{0, 0, 3, 3}) {
    if (runs_east_west(hall.axis.ahead) ? anchor.x != home.x : anchor.y != home.y) anchors.push_back(anchor);
  }
  random.shuffle(anchors);
  return anchors;
}

/// Carries the room's floor on into the basin, in one column.
void dig_pier(Draft& draft, const RoomAxis& axis, int right, int last_row) {
  int row = 1;
  while (draft.is_floor(axis.at(row, right))) ++row;
  Spur pier{SpurKind::pier, {axis.at(row - 1, right), axis.ahead}};
  for (; row <= last_row; ++row) {
    pier.cells.push_back(axis.at(row, right));
    dig(draft, pier.cells.back(), Ground::spur);
    link(draft, {pier.cells.back(), opposite(axis.ahead)});
  }
  draft.spurs.push_back(std::move(pier));
}

}  // namespace

std::optional<Area> find_hall_place(const Draft& draft, const LevelSpec& spec, RoomRequest& room, Anchor home,
                                    std::optional<Anchor> anchor, Random& random) {
  const int planned = room.hall->half_width;
  const int least = least_half_width(room);
  const auto widest = [&](const auto& find) -> std::optional<Area> {
    for (int half_width = planned; half_width >= least; --half_width) {
      room.hall->half_width = half_width;
      if (const auto box = find(HallPlacer{draft, spec, room})) return box;
    }
    return std::nullopt;
  };
  if (room.hall->is_arrival && draft.plan.shortcut == ShortcutKind::gate) {
    return widest([&](const HallPlacer& placer) { return placer.along_border(home, room.hall->axis.ahead); });
  }
  if (anchor) {
    if (const auto box = widest([&](const HallPlacer& placer) { return placer.at_anchor(*anchor); }))
      return box;
  }
  // Anywhere else, the stairs would be too close together.
  if (room.hall->is_arrival) return std::nullopt;
  const std::vector<Anchor> anchors = anchors_for_a_hall(*room.hall, home, random);
  return widest([&](const HallPlacer& placer) {
    for (const Anchor other : anchors) {
      if (const auto box = placer.at_anchor(other)) return box;
    }
    return placer.anywhere(random);
  });
}

void reserve_hall(Draft& draft, Site& site) {
  const Hall& hall = *site.hall;
  if (hall.has_pier) dig_pier(draft, hall.axis, 0, last_pier_row);
  if (hall.plan == HallPlan::side_shore) dig_pier(draft, hall.axis, hall.aside, last_quay_row);
  const Area basin = hall.basin();
  draft.kept_clear.push_back(basin.grown(1));
  if (!hall.is_arrival) draft.kept_clear.push_back(hall.porch());
  // The arrival's ways out are at its sides.
  const int breadth = runs_east_west(hall.axis.ahead) ? site.box.height : site.box.width;
  if (hall.is_arrival)
    draft.kept_clear.push_back(hall.axis.area({1, 1}, {-breadth / 2 - 1, breadth / 2 + 1}));
  const Area far_wall = hall.far_wall();
  for (const Cell cell : basin.grown(1)) {
    if (!draft.cell_infos.contains(cell) || draft[cell].ground == Ground::room) continue;
    const bool is_bay = site.box.contains(cell) && hall.axis.forward_of(cell) < first_wide_row;
    const bool is_basin = basin.contains(cell) || is_bay;
    // This hall's bank may be another's far wall.
    const bool is_kept = is_basin || far_wall.contains(cell) || draft[cell].reserve == Reserve::basin;
    draft[cell].reserve = is_kept ? Reserve::basin : Reserve::bank;
    if (is_basin && !draft.is_floor(cell)) keep_walls_bare(draft, cell);
  }
  // Nothing may stand in the line of sight.
  for (Cell cell = hall.axis.origin; !site.vault && draft[cell].ground == Ground::room;) {
    draft[cell].taken = true;
    cell = cell + hall.axis.ahead;
  }
}

}  // namespace delvewick::generator
