#include "engine/generator/composition/focal_points.h"

#include <algorithm>

#include "engine/generator/composition/props.h"

namespace delvewick::generator {
namespace {

/// A room of this area and depth is too big for a lesser focal point.
constexpr int least_area_for_a_giant = 64;
constexpr int least_depth_for_a_giant = 6;
/// From nearer than this, even a lesser one would not fit in the view.
constexpr int least_depth_for_a_focal_point = 2;
constexpr int deepest_recess = 3;

/// The hollow's last cell straight on from `cell`, if it is free and a wall is behind it.
std::optional<Cell> before_far_wall(const Draft& draft, const Hollow& hollow, Cell cell, Direction ahead) {
  while (hollow.has(cell + ahead)) cell = cell + ahead;
  if (!hollow.has(cell) || is_open_air(draft.level, cell + ahead)) return std::nullopt;
  return draft.level.dressing[cell] == Dressing::pillar ? std::nullopt : std::optional{cell};
}

/// A flat picture is wider than its cell, so it takes the wall to each side too.
void fix_to_wall(Draft& draft, EdgeId wall, const PropKind& kind) {
  draft[wall.cell].taken = true;
  add_prop(draft, wall.cell, kind, wall.side);
  for (const Direction aside : {left_of(wall.side), right_of(wall.side)}) {
    const EdgeId beside{wall.cell + aside, wall.side};
    if (can_hang(draft, beside) || is_dressed(draft.level, beside.cell)) use_wall(draft, beside);
  }
}

void stand_in(Draft& draft, Cell cell, const StandingProp& prop) {
  std::optional<Dressing> base = prop.base;
  if (!base && draft.level.dressing[cell] == Dressing::chasm) base = Dressing::dais;
  if (base) set_dressing(draft.level, cell, *base);
  draft[cell].taken = true;
  add_prop(draft, cell, prop.kind, std::nullopt);
}

void place_flanks(Draft& draft, const Hollow& hollow, const RoomAxis& from_focal, const StandingProp& flank) {
  const auto spot_at = [&](int right) -> std::optional<Cell> {
    const Cell cell = from_focal.at(0, right);
    if (flank.stands == PropStance::wall) {
      if (can_hang(draft, {cell, from_focal.ahead})) return cell;
      return before_far_wall(draft, hollow, cell, from_focal.ahead);
    }
    return hollow.is_free(cell) ? std::optional{cell} : std::nullopt;
  };
  // Flat pictures would overlap, so they go as far out as they can.
  for (const int aside : flank.stands == PropStance::wall ? std::array{3, 2} : std::array{2, 3}) {
    const std::array spots{spot_at(-aside), spot_at(aside)};
    if (!spots[0] || !spots[1]) continue;
    for (const std::optional<Cell>& spot : spots) {
      if (flank.stands == PropStance::wall) {
        draft[*spot].taken = true;
        add_prop(draft, *spot, flank.kind, from_focal.ahead);
      } else {
        stand_in(draft, *spot, flank);
      }
    }
    return;
  }
}

/// The far end of a line of sight into a room.
struct Vista {
  /// Its origin is the last floor cell, and it looks the way that the entrance does.
  RoomAxis end;
  /// In floor cells.
  int length = 0;
};

/// The view ahead, `right` cells to one side of the axis.
std::optional<Vista> vista_from(const Draft& draft, const Site& room, const RoomAxis& entrance, int right) {
  std::optional<Vista> vista;
  for (int forward = 0; room.box.contains(entrance.at(forward, right)); ++forward) {
    const Cell cell = entrance.at(forward, right);
    if (!draft.is_floor(cell) || draft[cell].links.has(entrance.ahead)) continue;
    // At most 15 degrees off the axis.
    const bool is_ahead = forward + 1 >= least_depth_for_a_focal_point && forward >= 4 * std::abs(right);
    if (is_ahead && is_in_view(draft, entrance.origin, cell))
      vista = Vista{{cell, entrance.ahead}, forward + 1};
  }
  return vista;
}

/// Cuts the largest recess that fits behind the vista's end. Returns how far it reaches to each side.
std::optional<int> cut_recess(Hollow& hollow, const Vista& vista, int widest) {
  const int deepest = std::clamp(last_basin_row + 1 - vista.length, 2, deepest_recess);
  for (int half = widest; half >= 0; --half) {
    // A deep recess that is one cell wide would look like a corridor.
    for (int depth = half == 0 ? 1 : deepest; depth >= std::max(half, 1); --depth) {
      if (hollow.take({vista.end.area({1, depth}, {-half, half})})) return half;
    }
  }
  return std::nullopt;
}

bool compose_in_recess(Draft& draft, const Vista& vista, FocalRota& rota, Hollow& hollow) {
  const Cell first = vista.end.at(1, 0);
  const std::optional<Cell> last = before_far_wall(draft, hollow, first, vista.end.ahead);
  const FocalPoint* focal = last ? &rota.next() : rota.next(PropStance::free);
  if (focal == nullptr) return false;
  const Cell second = vista.end.at(2, 0);
  const Cell standing = vista.length < last_basin_row && hollow.is_free(second) ? second : first;
  place_focal_point(draft, hollow, vista.end, focal->prop.stands == PropStance::wall ? *last : standing,
                    *focal);
  return true;
}

bool compose_on_wall(Draft& draft, const Vista& vista, FocalRotas rotas, bool is_big, Hollow& hollow) {
  const auto is_bare = [&](int right) { return can_hang(draft, {vista.end.at(0, right), vista.end.ahead}); };
  if (!is_bare(0) || draft[vista.end.origin].taken) return false;
  const FocalPoint* focal =
      is_big && is_bare(-1) && is_bare(1) ? rotas.giants.next(PropStance::wall) : nullptr;
  if (focal == nullptr) focal = rotas.lesser.next(PropStance::wall);
  if (focal != nullptr) place_focal_point(draft, hollow, vista.end, vista.end.origin, *focal);
  return focal != nullptr;
}

}  // namespace

const FocalPoint* FocalRota::next(PropStance stands) {
  for (std::size_t tried = 0; tried < choices_.size(); ++tried) {
    if (const FocalPoint& focal = next(); focal.prop.stands == stands) return &focal;
  }
  return nullptr;
}

void place_focal_point(Draft& draft, Hollow& hollow, const RoomAxis& axis, Cell cell,
                       const FocalPoint& focal) {
  if (focal.prop.stands == PropStance::wall) {
    fix_to_wall(draft, {cell, axis.ahead}, focal.prop.kind);
  } else {
    stand_in(draft, cell, focal.prop);
    const std::optional<Cell> last = before_far_wall(draft, hollow, cell, axis.ahead);
    if (focal.behind && last) fix_to_wall(draft, {*last, axis.ahead}, *focal.behind);
  }
  if (focal.flanks) place_flanks(draft, hollow, {cell, axis.ahead}, *focal.flanks);
}

void compose_lesser_room(Draft& draft, const LevelSpec& spec, const Site& room, const RoomAxis& entrance,
                         FocalRotas rotas, Hollow& hollow, Random& random) {
  const bool may_cut = spec.layout().openings > 0;
  const int widest = room.box.size() >= 20 ? 2 : 1;
  for (const int right : {0, 1, -1, 2, -2}) {
    if (right != 0 && !spec.is_ragged()) return;
    const std::optional<Vista> vista = vista_from(draft, room, entrance, right);
    if (!vista) continue;
    const bool is_big = room.box.size() >= least_area_for_a_giant && vista->length >= least_depth_for_a_giant;
    const Cell beyond = vista->end.at(1, 0);
    std::optional<int> half = hollow.is_free(beyond) ? std::optional{0} : std::nullopt;
    if (!half && may_cut) half = cut_recess(hollow, *vista, widest);
    if (half && spec.is_ragged()) hollow.grow(4 + 2 * *half, vista->end.area({0, 4}, {-3, 3}), random);
    const bool is_composed =
        half ? compose_in_recess(draft, *vista, is_big && half > 0 ? rotas.giants : rotas.lesser, hollow)
             : compose_on_wall(draft, *vista, rotas, is_big, hollow);
    if (!is_composed) continue;
    // Nothing else may stand in the line of sight.
    for (int back = 0; back < vista->length; ++back) {
      if (const Cell cell = vista->end.at(-back, 0); draft.is_floor(cell)) draft[cell].taken = true;
    }
    return;
  }
}

}  // namespace delvewick::generator
