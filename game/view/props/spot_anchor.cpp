#include "game/view/props/spot_anchor.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace delvewick::view {
namespace {

using raycaster::Vec2;
using raycaster::vector_of;

// Below a lever, and below the line from the eye to anything far off.
constexpr float knee_height = 0.3F;
// Over the heads of monsters and the tops of doors.
constexpr float headroom_in_rooms = 1.1F;
constexpr float headroom_in_passages = 0.88F;
constexpr float headroom_by_walls = 0.66F;

struct SpotFitter {
  const DecorSpot& spot;
  const PropForm& form;
  const FormPlacer& placer;
  LevelShape& shape;
  Anchor anchor;
  const SitePlan& site = placer.around.site;
  const Plot& plot = site[spot.tile];
  Vec2 back = vector_of(spot.side);
  Vec2 along = vector_of(right_of(spot.side));
  /// Of what stands, at a scale of 1.
  Vec2 size = placer.standing_size(form, anchor.dice);

  float stray(std::size_t purpose, float most) const {
    return spot.shift ? 0 : anchor.dice[100 + purpose].between(-most, most);
  }
  float width() const { return size.x * anchor.scale; }
  void limit(float widest, float tallest) {
    if (size.y > 0) anchor.scale = std::min({anchor.scale, widest / size.x, tallest / size.y});
  }

  // A hidden thing must change nothing, and a key that is taken must not either.
  bool has_feature(Cell tile) const {
    const Level& level = placer.around.input.level;
    return std::ranges::any_of(
        level.features.at(placer.around.window.level_cell(tile)), [&](const Feature& feature) {
          if (const auto* trap = std::get_if<Trap>(&feature.kind)) return trap->is_open;
          const auto* stairs = std::get_if<StairsDown>(&feature.kind);
          return stairs == nullptr || stairs->link.has_value() || !down_stairs_hidden(level);
        });
  }
  bool is_in_use(Cell tile, Direction side) const {
    return placer.grid.tiles.contains(tile) &&
           (site[tile].flat[index_of(side)] || placer.grid.tiles[tile].side(side).has_arch());
  }
  /// Something that must be seen is on this wall, here or a little further along.
  bool is_near_use(Direction side, int cells) const {
    for (const Direction way : {left_of(side), right_of(side)}) {
      Cell tile = spot.tile;
      for (int step = 0; step < cells && site[tile].is_open(way); ++step) {
        tile = tile + way;
        if (is_in_use(tile, side)) return true;
      }
    }
    return false;
  }
  /// The focal point that would be seen past this tile from its hall.
  const PlacedFocus* focal_point_beyond(float half_lane = 1.5F) const {
    const HallGeometry* hall = site.hall_at(spot.tile);
    if (hall == nullptr || !hall->focal_point) return nullptr;
    const Vec2 offset = raycaster::corner_of(hall->focal_point->tile - spot.tile);
    const bool is_in_line = std::abs(glm::dot(offset, vector_of(right_of(hall->axis)))) < half_lane;
    return is_in_line && glm::dot(offset, vector_of(hall->axis)) >= 0 ? &*hall->focal_point : nullptr;
  }

  float recess(Direction side) const { return plot.recess[index_of(side)]; }
  void spread_along(float offset, float room = 0.46F) {
    anchor.place += along * offset;
    anchor.flanks = {along * (room - offset), along * (-room - offset)};
  }
  /// Shrinks it to leave the middle of the cell free, and gives its distance from the cell's middle.
  float stand_against(Direction side) {
    const bool is_rough = placer.around.look.is_rough();
    const float behind = 0.6F * recess(side);
    // Rough rock may swallow part of it.
    const float outside = is_rough ? 0.72F : 0.95F;
    const float room =
        (plot.is_wide ? 0.42F : 0.3F) + (size.y * anchor.scale < knee_height ? 0.1F : 0) + behind;
    const bool must_be_low = is_near_use(side, 2) || has_feature(spot.tile) ||
                             is_in_use(spot.tile, left_of(side)) || is_in_use(spot.tile, right_of(side));
    limit(room / outside, must_be_low ? knee_height : 9);
    return 0.5F + behind - std::max((outside - 0.5F) * width(), 0.06F);
  }

  bool at_wall_foot() {
    if (is_in_use(spot.tile, spot.side)) return false;
    anchor.place += back * stand_against(spot.side);
    spread_along(clear_of_fading(stray(0, form.boxes.empty() && width() < 0.45F ? 0.22F : 0)));
    return true;
  }

  bool in_corner() {
    const Direction next = right_of(spot.side);
    if (is_in_use(spot.tile, spot.side) || is_in_use(spot.tile, next)) return false;
    // Rough rock fills its corners in.
    const float corner = placer.around.look.is_rough() ? 0.38F : 0.5F;
    const float distance = std::min({stand_against(next), stand_against(spot.side), corner - 0.4F * width()});
    anchor.place += (back + along) * distance;
    anchor.flanks = {-back * 0.6F, -along * 0.6F};
    return true;
  }

  bool on_wall() {
    if (is_in_use(spot.tile, spot.side)) return false;
    const bool is_rough = placer.around.look.is_rough();
    anchor.place += back * (is_rough ? std::min(0.42F + recess(spot.side), 0.5F) : 0.5F);
    anchor.is_mirrored = false;
    anchor.headroom = headroom_by_walls;
    spread_along(0, spot.kind == SpotKind::focus ? 1.2F : 0.46F);
    return spot.kind != SpotKind::focus || !has_feature(spot.tile);
  }

  bool under_eaves() {
    if (is_in_use(spot.tile, spot.side)) return false;
    anchor.place += back * (0.4F + 0.4F * recess(spot.side));
    if (!is_near_use(spot.side, 2) && plot.is_wide) anchor.headroom = headroom_by_walls;
    if (!plot.is_wide) anchor.headroom = is_near_use(spot.side, 2) ? headroom_in_passages : 0.74F;
    spread_along(stray(0, 0.3F));
    return true;
  }

  // It stands on a corner of the cell, where nobody walks, a cell into the room and well to one side.
  bool as_frame() {
    const Cell entrance = spot.tile + spot.side;
    const Vec2 inwards = shape.is_mouth(entrance, left_of(spot.side)) ? along : -along;
    const Area nearby = Area{spot.tile.x, spot.tile.y, 1, 1}.grown(1);
    for (const Cell tile : nearby) {
      if (has_feature(tile) || std::ranges::any_of(site[tile].flat, [](bool flat) { return flat; }))
        return false;
    }
    anchor.place += (inwards - back) * 0.46F;
    anchor.out = -inwards;
    anchor.flanks = {back * 0.16F, -inwards * 0.16F};
    limit(0.62F, 9);
    return plot.ground != Terrain::chasm && !plot.is_bridge;
  }

  // Nobody walks on the corner where four cells meet, so something tall can stand there in an open room.
  bool at_crossing() {
    anchor.place -= Vec2{0.5F};
    const auto is_too_near = [&](const Pillar& pillar) {
      return glm::distance(pillar.place, anchor.place) < 0.9F;
    };
    if (std::ranges::any_of(site.pillars, is_too_near)) return false;
    const auto any_tile = [&](const auto& holds) {
      return std::ranges::any_of(raycaster::corners, [&](Cell offset) { return holds(spot.tile - offset); });
    };
    if (any_tile([&](Cell tile) { return site[tile].has_runner || site[tile].is_bridge; })) return false;
    bool must_be_low = any_tile([&](Cell tile) { return has_feature(tile); });
    if (const HallGeometry* hall = site.hall_at(spot.tile)) {
      anchor.out = -vector_of(hall->axis);
      const auto& point = hall->focal_point;
      must_be_low |= point && std::abs(hall->across(anchor.place - raycaster::middle_of(point->tile))) < 1;
    }
    anchor.flanks = {Vec2{0.2F, 0.12F}, Vec2{-0.14F, 0.2F}};
    // A lamp post that is shrunk to knee height looks like a toy.
    const float usual = anchor.scale;
    limit(0.78F, must_be_low ? knee_height : 9);
    return anchor.scale >= anchor.least_fit * usual;
  }

  bool by_pillar() {
    // Towards the middle of its hall, so that what two arcades carry faces across the nave.
    if (const HallGeometry* hall = site.hall_at(spot.tile)) {
      const Vec2 across = vector_of(right_of(hall->axis));
      const Vec2 middle = Vec2{hall->area.x, hall->area.y} + Vec2{hall->area.width, hall->area.height} / 2.0F;
      anchor.out = glm::dot(middle - spot.pillar->place, across) < 0 ? -across : across;
    }
    limit(plot.ground == Terrain::pillar ? 0.5F : 0.26F, 9);
    anchor.place = spot.pillar->place +
                   anchor.out * (size.y > 0 ? 1.5F * spot.pillar->radius + 0.03F : spot.pillar->radius);
    anchor.is_mirrored = false;
    const Vec2 round{anchor.out.y, -anchor.out.x};
    anchor.flanks = {round * 0.25F, round * -0.25F};
    return plot.bed != Terrain::chasm;
  }

  bool on_shore() {
    const bool is_at_wall = !plot.is_open(spot.side);
    if (is_at_wall && is_in_use(spot.tile, spot.side)) return false;
    if (!is_at_wall)
      limit(0.9F, focal_point_beyond() != nullptr || site[spot.tile + spot.side].is_bridge ? 0.3F : 1);
    anchor.place += back * (is_at_wall ? 0.3F : 0.18F);
    spread_along(stray(0, 0.3F), 0.6F);
    return true;
  }

  bool on_bank() {
    limit(0.4F, focal_point_beyond() != nullptr || has_feature(spot.tile) ? 0.2F : 0.42F);
    anchor.place += back * 0.42F;
    spread_along(anchor.dice[100].share() < 0.5F ? -0.34F : 0.34F);
    return !plot.is_bridge;
  }

  bool in_the_open() {
    const float most = form.pieces.empty() || !form.boxes.empty() ? 0 : 0.38F;
    anchor.place += Vec2{stray(0, most), stray(1, most)};
    anchor.flanks = {along * 0.5F, (back - along) * 0.35F};
    if (const HallGeometry* hall = site.hall_at(spot.tile)) anchor.out = -vector_of(hall->axis);
    if (!form.shafts.empty()) {
      anchor.is_mirrored = false;
      if (focal_point_beyond() != nullptr) return false;
    }
    if (plot.ground == Terrain::floor) {
      limit(0.7F, 0.2F);
      return size.y == 0 || !has_feature(spot.tile);
    }
    if (spot.kind == SpotKind::air && plot.ground == Terrain::chasm && size.y > 0) return false;
    const auto is_focal = [&](const PlacedFocus& point) {
      return manhattan_distance(point.tile, spot.tile) <= 1;
    };
    if (focal_point_beyond() != nullptr) limit(9, knee_height);
    return size.y == 0 || std::ranges::none_of(site.focal_points, is_focal);
  }

  bool fit() {
    anchor.out = -back;
    anchor.headroom = plot.is_wide ? headroom_in_rooms : headroom_in_passages;
    if (const PlacedFocus* point = focal_point_beyond()) {
      // Above the line to its top from an eye that is far enough off to see all of it.
      const float nearness = 1 - 0.14F * static_cast<float>(manhattan_distance(point->tile, spot.tile));
      const float share = focal_point_beyond(0.5F) != nullptr ? 1 : 0.75F;
      anchor.headroom = std::max(anchor.headroom, point->focus.top * nearness * share);
    }
    // A lamp that hangs on the axis would cover the giant's face from one place or another.
    if (spot.kind == SpotKind::ceiling && !form.lamps.empty() && focal_point_beyond(0.5F) != nullptr)
      return false;
    // A high roof is out of the frame unless it is far off, so what grows from it must reach further down.
    if (placer.around.look.is_rough() && (spot.kind == SpotKind::ceiling || spot.kind == SpotKind::eaves) &&
        form.lamps.empty())
      anchor.scale *= std::clamp(plot.height() / 2.2F, 1.0F, 1.6F);
    switch (spot.kind) {
      case SpotKind::wall_foot:
        return at_wall_foot();
      case SpotKind::corner:
        return in_corner();
      case SpotKind::wall:
      case SpotKind::focus:
        return on_wall();
      case SpotKind::eaves:
        return under_eaves();
      case SpotKind::brink:
        anchor.place += back * 0.4F;
        spread_along(stray(0, 0.3F));
        return true;
      case SpotKind::frame:
        return as_frame();
      case SpotKind::crossing:
        return at_crossing();
      case SpotKind::pillar:
        return by_pillar();
      case SpotKind::shore:
        return on_shore();
      case SpotKind::bank:
        return on_bank();
      default:
        return in_the_open();
    }
  }
};

}  // namespace

std::optional<Anchor> anchor_on(const DecorSpot& spot, const ScatterRule& rule, const PropForm& form,
                                PlaceDice dice, const FormPlacer& placer, LevelShape& shape) {
  const float size = dice[50].share();
  SpotFitter fitter{spot,
                    form,
                    placer,
                    shape,
                    {.tile = spot.tile,
                     .place = raycaster::middle_of(spot.tile) + spot.shift.value_or(Vec2{}),
                     .scale = glm::mix(rule.scale[0], rule.scale[1], size),
                     .least_fit = spot.kind == SpotKind::focus ? 0.3F : 0.6F,
                     .is_mirrored = dice[51].share() < 0.5F,
                     .is_dim = spot.kind != SpotKind::lava,
                     .dice = dice,
                     .cluster = rule.cluster}};
  if (!fitter.fit()) return std::nullopt;
  const float ceiling = placer.ceiling_over(spot.tile, fitter.anchor.place + fitter.anchor.out * 0.1F);
  if (ceiling < rule.ceiling[0] || ceiling > rule.ceiling[1]) return std::nullopt;
  return fitter.anchor;
}

}  // namespace delvewick::view
