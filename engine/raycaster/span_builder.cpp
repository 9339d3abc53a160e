#include "engine/raycaster/span_builder.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <utility>

#include "engine/raycaster/texel_mapping.h"

namespace delvewick::raycaster {
namespace {

// Nothing is drawn as if it were nearer than this.
constexpr float least_depth = 0.005F;
// A wall seen at an angle may skip this many texels between columns before a smaller mip is used.
constexpr float texels_per_column = 2.5F;
// The share of the torch's light that a wall gets even when it is edge on.
constexpr float glancing_light = 0.62F;

float cross_of(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

}  // namespace

SpanBuilder::SpanBuilder(const FrameSetup& setup, Column& column)
    : setup_{setup}, column_{column}, unfilled_{0, setup.height} {
  column.flats.clear();
  column.walls.clear();
  column.layers.clear();
  column.lintels.clear();
  column.out_of_sight = {};
}

SpanBuilder::RowRange SpanBuilder::take_rows(Plane plane, float height, float depth) {
  const float y = setup_.y_of(height, setup_.focal_length / std::max(depth, least_depth));
  const int row = std::clamp(setup_.row_at(y), unfilled_.top, unfilled_.bottom);
  if (plane == Plane::floor) return {row, std::exchange(unfilled_.bottom, row)};
  return {std::exchange(unfilled_.top, row), row};
}

void SpanBuilder::add_flat(Cell cell, Plane plane, float height, float depth) {
  const RowRange rows = take_rows(plane, height, depth);
  if (rows.top == rows.bottom) return;
  const RenderScene& scene = *setup_.scene;
  const Tile& tile = scene.grid.tiles[cell];
  column_.flats.push_back({rows.top, rows.bottom, plane == Plane::floor ? tile.floor : tile.ceiling,
                           &scene.light_map[cell], setup_.eye - corner_of(cell), height});
}

void SpanBuilder::add_ledge(Cell cell, const SurfaceHit& face, Plane plane, float height, float depth) {
  const RowRange rows = take_rows(plane, height, depth);
  if (rows.top == rows.bottom) return;
  column_.walls.push_back(span_of(cell, face, rows));
  if (plane == Plane::ceiling) column_.lintels.push_back({depth, rows.bottom});
}

void SpanBuilder::add_cut_out(Cell cell, const SurfaceHit& face) {
  const float scale = setup_.focal_length / std::max(face.depth, least_depth);
  const float top = setup_.y_of(face.upper_edge, scale);
  column_.layers.push_back(
      span_of(cell, face, {std::max(setup_.row_at(top), unfilled_.top), setup_.row_at(top + scale)}));
}

void SpanBuilder::end_at(Cell cell, const SurfaceHit& face) {
  if (unfilled_.top < unfilled_.bottom) column_.walls.push_back(span_of(cell, face, unfilled_));
  column_.depth = face.depth;
}

void SpanBuilder::end_in_darkness(float depth) {
  column_.out_of_sight = {unfilled_.top, unfilled_.bottom};
  column_.depth = depth;
}

UprightSpan SpanBuilder::span_of(Cell cell, const SurfaceHit& face, RowRange rows) const {
  UprightSpan span{.top = rows.top, .bottom = rows.bottom, .depth = face.depth};
  const float scale = setup_.focal_length / std::max(face.depth, least_depth);
  const float squareness = std::abs(cross_of(column_.direction, face.across));
  const Mip& mip = face.texture->mip_within(scale * std::min(squareness * texels_per_column, 1.0F));
  map_texels(span, mip, face.u, setup_.y_of(face.upper_edge, scale), scale);
  span.height_step = -1 / mip.height;
  span.height_origin = face.upper_edge - span.height_step / 2;

  const RenderScene& scene = *setup_.scene;
  const Vec2 place = setup_.eye + face.depth * column_.direction;
  const Vec2 to_torch = scene.torch.place - place;
  span.torch_distance_squared = glm::dot(to_torch, to_torch);
  span.torch_rightward = glm::dot(to_torch, face.across);

  const LocalLight local = scene.light_map[cell].at(place - corner_of(cell));
  // The light map darkens the floor next to walls. Undo that here, so that a wall does not shade itself.
  const float share = std::min(local.openness / openness_by_wall, 1.0F) * face.shade *
                      setup_.fade_at(closeness(span.torch_distance_squared));
  const float facing =
      std::abs(cross_of(to_torch, face.across)) / std::sqrt(span.torch_distance_squared + 0.01F);
  span.torch = glm::min(setup_.torch_color * (share * (glancing_light + (1 - glancing_light) * facing)),
                        brightest_light);
  span.glow = share * setup_.lamp_strength;
  span.lamps = local.lamps * span.glow;
  return span;
}

}  // namespace delvewick::raycaster
