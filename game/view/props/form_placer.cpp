#include "game/view/props/form_placer.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "game/view/props/form_frame.h"

namespace delvewick::view {
namespace {

using raycaster::Vec2;

constexpr float smallest_fit = 1.0F / 3;
float fit_of(const FormFrame& frame) {
  const PropForm& form = frame.form;
  // What stands under a hole may grow through it.
  const bool has_sky = std::ranges::any_of(form.shafts, [](const FormShaft& shaft) { return shaft.sky > 0; });
  float share = 1;
  for (const FormPiece& piece : form.pieces) {
    const float top = (piece.at.up + piece.height) * frame.scale;
    if (piece.mount == Mount::hang || top <= 0) continue;
    const float slack = has_sky && piece.mount == Mount::stand ? 1.2F : 1;
    // The roof comes down towards the walls, so only the middle of a wide form sets its size.
    share = std::min(
        share, slack * (frame.ceiling_over(frame.place_of({.out = piece.at.out})) - frame.ground) / top);
  }
  return share;
}

float body_reach_of(const PropForm& form) {
  float reach = 1;
  const auto include = [&](FormOffset at, float size) {
    reach = std::max(reach, std::abs(at.right) + std::abs(at.out) + size);
  };
  for (const FormPiece& piece : form.pieces) include(piece.at, 0.7F * piece.height * piece.stretch);
  for (const FormBox& box : form.boxes) include(box.at, box.size.right + box.size.out);
  for (const FormShaft& shaft : form.shafts) include(shaft.at, 3);
  for (const FormMotes& motes : form.motes) include(motes.at, motes.spread.right + motes.spread.out);
  return reach;
}

}  // namespace

float clear_of_fading(float offset) {
  constexpr float whole = 0.04F;
  constexpr float gone = 0.28F;
  const float distance = std::abs(offset);
  return std::copysign(distance < 0.12F ? std::min(distance, whole) : std::max(distance, gone), offset);
}

float reach_of(const PropForm& form) {
  float reach = body_reach_of(form);
  for (const FormLamp& lamp : form.lamps)
    reach = std::max(reach, std::abs(lamp.at.right) + std::abs(lamp.at.out) + lamp.reach + 0.5F);
  return reach;
}

void FormPlacer::place(const PropForm& form, const Anchor& anchor) const {
  FormFrame frame{*this, form, anchor};
  const float fit = fit_of(frame);
  if (fit < anchor.least_fit) return;
  frame.scale *= std::max(fit, smallest_fit);
  add_form_lights(frame);
  if (!margin.shows(anchor.tile, body_reach_of(form) * std::max(frame.scale, 1.0F))) return;
  add_form_boxes(frame);
  add_form_pieces(frame);
  add_form_motes(frame);
}

float FormPlacer::ground_of(Cell tile) const {
  const Plot& plot = around.site[tile];
  return plot.ground == Terrain::chasm || plot.bed == Terrain::chasm ? std::max(plot.floor_height, 0.0F)
                                                                     : plot.floor_height;
}

float FormPlacer::ceiling_over(Cell tile, Vec2 place) const {
  return raycaster::ceiling_at(grid, within_walls(tile, place));
}

Vec2 FormPlacer::within_walls(Cell tile, Vec2 place) const {
  constexpr float gap = 0.08F;
  const Vec2 start = raycaster::middle_of(tile);
  const Vec2 way = place - start;
  const Direction across = way.x < 0 ? Direction::west : Direction::east;
  const Direction along = way.y < 0 ? Direction::north : Direction::south;
  const auto is_open = [&](Direction side) {
    return around.site[tile].is_open(side) && grid.tiles.contains(tile + side);
  };
  while (true) {
    // How far the line has to go past each of the tile's far edges.
    const Vec2 past = glm::abs(way) - glm::abs(raycaster::middle_of(tile) - start) - 0.5F;
    const bool crosses = past.x > 0 && is_open(across);
    const bool descends = past.y > 0 && is_open(along);
    if (!crosses && !descends) break;
    const bool is_across_first = past.x * std::abs(way.y) > past.y * std::abs(way.x);
    tile = tile + (crosses && (is_across_first || !descends) ? across : along);
  }
  const auto inset = [&](Direction side) { return is_open(side) ? 0.02F : gap; };
  const Vec2 corner = raycaster::corner_of(tile);
  return glm::clamp(place, corner + Vec2{inset(Direction::west), inset(Direction::north)},
                    corner + 1.0F - Vec2{inset(Direction::east), inset(Direction::south)});
}

}  // namespace delvewick::view
