#include "engine/generator/composition/basins.h"

#include <algorithm>
#include <optional>

#include "engine/generator/composition/focal_points.h"

namespace delvewick::generator {
namespace {

/// A giant fills the middle of the view from this row, and does not fit in it from nearer than this.
constexpr int best_focal_row = 5;
constexpr int least_giant_distance = 4;

class HallComposer {
 public:
  HallComposer(Draft& draft, const Site& room, const FocalPoint& focal, Hollow& hollow, Random& random)
      : draft_{draft}, room_{room}, axis_{room.hall->axis}, focal_{focal}, hollow_{hollow}, random_{random} {
    while (draft.is_floor(axis_.at(shore_, 0))) ++shore_;
    if (room.hall->is_arrival) eye_row_ = axis_.forward_of(draft.start);
    const bool is_flat = focal.prop.stands == PropStance::wall;
    needs_wall_ = is_flat || focal.behind;
    // Leaving the last row as rock brings a flat giant nearer, and gives a lake inside a room a wall.
    const bool is_inside = draft.is_floor(axis_.at(last_basin_row + 1, 0));
    const bool is_drawn = hollow.has(axis_.at(last_basin_row, 0));
    if ((is_flat || (needs_wall_ && is_inside)) && shore_ < last_basin_row - 1 && !is_drawn) --last_row_;
    for (const Cell cell : axis_.area({last_row_ + 1, last_row_ + 1}, {-2, 2})) {
      if (needs_wall_ && draft.cell_infos.contains(cell)) draft[cell].must_stay_rock = true;
    }
  }

  void compose_built(bool has_pillars) {
    open_basin([](int, int) { return true; });
    if (!is_lopsided()) widen_mirrored();
    const int row = place_focal(plan() == HallPlan::off_centre ? room_.hall->aside : 0, 0);
    if (plan() == HallPlan::island) raise_island(true);
    if (is_lopsided()) {
      if (has_pillars) raise_colonnade();
      return;
    }
    const bool has_flat_flanks = focal_.flanks && focal_.flanks->stands == PropStance::wall;
    for (int pillar_row = 2 + row % 2; has_pillars && pillar_row <= last_row_; pillar_row += 2) {
      if (!has_flat_flanks || pillar_row <= first_wide_row) raise_pillars(pillar_row, 2);
      const bool lines_the_room =
          draft_.is_floor(axis_.at(pillar_row, 2)) && hollow_.has(axis_.at(pillar_row, 3));
      raise_pillars(pillar_row, lines_the_room ? 3 : 4);
    }
  }

  void compose_ragged(bool has_pillars) {
    const int half = room_.hall->half_width;
    open_basin([&](int row, int aside) {
      const int from_corner = half - aside + last_row_ - row;
      return aside <= (needs_wall_ ? 2 : 1) || from_corner > random_.below(3);
    });
    hollow_.grow(
        16, axis_.area({std::max(first_wide_row - 1, eye_row_ + 1), last_row_ + 2}, {-half - 2, half + 2}),
        random_);
    // A boss stands on the axis, and should have the focal point straight behind it.
    int right = room_.vault || needs_wall_ ? 0 : random_.between(-1, 1);
    if (plan() == HallPlan::off_centre) right = room_.hall->aside;
    // Behind a walkway it would have no reflection.
    if (draft_.is_floor(axis_.at(shore_ + 1, right))) right = -right;
    const int row = place_focal(right, room_.vault ? 0 : random_.below(2));
    if (plan() == HallPlan::island) raise_island(false);
    for (const int hand : {-1, 1}) {
      const int pillar_row = random_.between(row - 2, row + 1);
      const Cell cell =
          axis_.at(pillar_row, hand * (pillar_row < row - 1 ? 2 : 3) + (hand == right ? right : 0));
      if (has_pillars && hollow_.is_free(cell)) set_dressing(draft_.level, cell, Dressing::pillar);
    }
  }

 private:
  HallPlan plan() const { return room_.hall->plan; }
  bool is_lopsided() const { return plan() == HallPlan::side_shore || plan() == HallPlan::off_centre; }

  /// The side of a lopsided hall on which its basin is wide: -1 for the left, or 1.
  int wide_hand() const { return (room_.hall->aside > 0) == (plan() == HallPlan::off_centre) ? 1 : -1; }

  /// How far the basin reaches to that side.
  int half_width_on(int hand) const {
    const Hall& hall = *room_.hall;
    if (!is_lopsided() || hand == wide_hand()) return hall.half_width;
    if (plan() == HallPlan::side_shore) return std::abs(hall.aside);
    // A basin that is narrow already cannot spare it.
    return hall.half_width > 3 ? 2 : hall.half_width;
  }

  void raise_colonnade() {
    for (int row = first_wide_row; row <= last_row_; row += 2) {
      const Cell cell = axis_.at(row, 3 * wide_hand());
      if (hollow_.is_free(cell)) set_dressing(draft_.level, cell, Dressing::pillar);
    }
  }

  /// Dry ground round the giant, with a strip of the basin left before the shore.
  void raise_island(bool is_square) {
    if (!giant_) return;
    for (const Cell cell : draft_.around(*giant_, 1)) {
      const bool is_corner = cell.x != giant_->x && cell.y != giant_->y;
      if (hollow_.has(cell) && axis_.forward_of(cell) > shore_ && (is_square || !is_corner))
        set_dressing(draft_.level, cell, Dressing::dais);
    }
  }

  void raise_pillars(int row, int aside) {
    const std::array pair{axis_.at(row, -aside), axis_.at(row, aside)};
    if (!hollow_.is_free(pair[0]) || !hollow_.is_free(pair[1])) return;
    for (const Cell cell : pair) set_dressing(draft_.level, cell, Dressing::pillar);
  }

  /// Works outwards from the axis, so that no cell is opened behind one that had to stay.
  template <class IsWanted>
  void open_basin(const IsWanted& is_wanted) {
    for (int row = first_wide_row - 1; row <= last_row_; ++row) {
      open_cell(row, 0);
      for (const int hand : {-1, 1}) {
        for (int aside = 1; aside <= half_width_on(hand) && is_wanted(row, aside); ++aside) {
          if (is_open_air(draft_.level, axis_.at(row, hand * (aside - 1)))) open_cell(row, hand * aside);
        }
      }
    }
  }

  void open_cell(int row, int right) {
    const Cell cell = axis_.at(row, right);
    const bool is_inside = room_.box.contains(cell);
    // The rock inside a vault is its author's.
    if (is_inside ? !room_.vault : row >= first_wide_row) hollow_.take(cell);
  }

  /// Adds a column to each side, and rows towards the front, where both sides have the rock.
  void widen_mirrored() {
    int half = room_.hall->half_width;
    const auto take_both = [&](IntRange rows, IntRange aside) {
      return hollow_.take({axis_.area(rows, aside), axis_.area(rows, {-aside.high, -aside.low})});
    };
    if (take_both({first_wide_row, last_row_}, {half + 1, half + 1})) ++half;
    int beside_room = 1;
    while (room_.box.contains(axis_.at(0, beside_room))) ++beside_room;
    for (int row = first_wide_row - 1; row > eye_row_ && beside_room <= half;) {
      row = take_both({row, row}, {beside_room, half}) ? row - 1 : 0;
    }
  }

  /// Returns its row.
  int place_focal(int right, int further) {
    const bool is_flat = focal_.prop.stands == PropStance::wall;
    const int best = std::min(
        std::max({best_focal_row + further, shore_ + 1, eye_row_ + least_giant_distance}), last_row_);
    for (int row = is_flat ? last_row_ : best; row >= shore_; --row) {
      for (const int aside : {right, 0}) {
        const Cell cell = axis_.at(row, aside);
        if (4 * std::abs(aside) > row - eye_row_) continue;
        if (!hollow_.is_free(cell) || (is_flat && is_open_air(draft_.level, cell + axis_.ahead))) continue;
        if (!is_in_view(draft_, axis_.at(eye_row_, 0), cell)) continue;
        place_focal_point(draft_, hollow_, axis_, cell, focal_);
        giant_ = cell;
        return std::min(row, best);
      }
    }
    return best;
  }

  Draft& draft_;
  const Site& room_;
  RoomAxis axis_;
  const FocalPoint& focal_;
  Hollow& hollow_;
  Random& random_;
  /// The first row that is not floor on the axis.
  int shore_ = 0;
  /// Where the party stands. Nothing is opened to its sides, or an arriving party might face that way.
  int eye_row_ = 0;
  int last_row_ = last_basin_row;
  bool needs_wall_ = false;
  std::optional<Cell> giant_;
};

}  // namespace

void compose_hall(Draft& draft, const LevelSpec& spec, const Site& room, const FocalPoint& focal,
                  Hollow& hollow, Random& random) {
  const bool has_pillars = random.chance(spec.layout().pillars);
  HallComposer composer{draft, room, focal, hollow, random};
  if (spec.is_ragged()) {
    composer.compose_ragged(has_pillars);
  } else {
    composer.compose_built(has_pillars);
  }
}

}  // namespace delvewick::generator
