#include "engine/raycaster/span_builder.h"

#include <utility>

namespace delvewick::raycaster {
namespace {

// Nothing is drawn as if it were nearer than this.
constexpr float least_depth = 0.005F;
// A wall seen at an angle may skip this many texels between columns before a smaller mip is used.
constexpr float texels_per_column = 2.5F;
constexpr float texels_per_shared_column = 2;
// Repeats so far away that they have fewer rows than this are run together.
constexpr int fewest_repeat_rows = 3;
// A span is a sliver if this many of it fit in the frame's height.
constexpr int rows_to_a_sliver = 90;
constexpr float longest_joined_span = 2;

float repeat_height_of(const Material& material) {
  const Mip& full = material.upright->full_size();
  return material.size * full.height / full.width;
}

// Quicker than std::floor without SSE4, for the small values met here.
float whole_part(float value) {
  constexpr int bias = 1 << 16;
  const auto rough = static_cast<float>(static_cast<int>(value + bias) - bias);
  return rough > value ? rough - 1 : rough;
}

// The lowest that any part of a ceiling looks. One that bulges down may hide its own far end.
float least_rise_of(const FlatShape& span) {
  const auto rise_at = [&](float depth) {
    const float beyond = depth - span.nearest;
    return (span.over_eye + beyond * (span.slope + beyond * span.curve)) / std::max(depth, least_depth);
  };
  const float at_eye = span.over_eye - span.nearest * (span.slope - span.nearest * span.curve);
  if (span.curve <= 0 || at_eye <= 0 || at_eye >= span.curve * span.farthest * span.farthest)
    return rise_at(span.farthest);
  return rise_at(std::clamp(std::sqrt(at_eye / span.curve), span.nearest, span.farthest));
}

bool runs_into(const FlatShape& span, const FlatShape& next) {
  constexpr float least_step = 0.01F;
  const float length = next.nearest - span.nearest;
  return span.is_level() == next.is_level() &&
         std::abs(span.over_eye + length * (span.slope + length * span.curve) - next.over_eye) < least_step;
}

}  // namespace

SpanBuilder::SpanBuilder(const FrameSetup& setup, Column& column)
    : setup_{setup}, column_{column}, unfilled_{0, setup.height} {
  column.flats.clear();
  column.walls.clear();
  column.layers.clear();
  column.lintels.clear();
  column.sills.clear();
  column.out_of_sight = {};
  column.has_mirror = column.is_blended = false;
}

// A sliver of a floor or ceiling costs as much to light as a whole span, so it joins the one before.
bool SpanBuilder::extends_last(const FlatShape& shape, const Material* material, int row) {
  const int last = last_flats_[shape.is_ceiling() ? 1 : 0];
  const int edge = shape.is_ceiling() ? unfilled_.top : unfilled_.bottom;
  if (last < 0 || std::abs(row - edge) * rows_to_a_sliver > setup_.height) return false;
  FlatSpan& span = column_.flats[last];
  int& end = shape.is_ceiling() ? span.bottom : span.top;
  if (end != edge || span.material != material || !runs_into(span, shape) ||
      shape.farthest - span.nearest > longest_joined_span || light_.tile->is_near_darkness())
    return false;
  end = row;
  span.farthest = shape.farthest;
  return true;
}

FlatSpan* SpanBuilder::add_flat(const FlatShape& shape, const Material* material) {
  const int row = row_of(least_rise_of(shape));
  int& edge = shape.is_ceiling() ? unfilled_.top : unfilled_.bottom;
  if (row == edge || extends_last(shape, material, row)) {
    edge = row;
    return nullptr;
  }
  last_flats_[shape.is_ceiling() ? 1 : 0] = static_cast<int>(column_.flats.size());
  column_.has_mirror = column_.has_mirror || (material->mirror > 0 && !shape.is_ceiling());
  FlatSpan& span = column_.flats.emplace_back();
  span.nearest = shape.nearest;
  span.farthest = shape.farthest;
  span.over_eye = shape.over_eye;
  span.slope = shape.slope;
  span.curve = shape.curve;
  span.top = std::min(row, edge);
  span.bottom = std::max(row, edge);
  span.material = material;
  span.light.tile = light_.tile;
  span.light.eye = light_.eye;
  edge = row;
  return &span;
}

void SpanBuilder::add_riser(const SurfaceHit& face, float height) {
  const int row = row_of((height - eye_height) / std::max(face.depth, least_depth));
  add_wall(face, {row, std::exchange(unfilled_.bottom, row)});
}

void SpanBuilder::add_drop(const SurfaceHit& face, float height, float depth) {
  const int row = row_of((height - eye_height) / std::max(depth, least_depth));
  add_wall(face, {std::exchange(unfilled_.top, row), row});
}

void SpanBuilder::add_cut_out(const SurfaceHit& face) {
  const float scale = setup_.focal_length / std::max(face.depth, least_depth);
  const float upper_edge = face.base + repeat_height_of(*face.material);
  const int top = std::max(setup_.row_at(setup_.y_of(upper_edge, scale)), unfilled_.top);
  set_span(face, *face.material, upper_edge,
           column_.layers.emplace_back(top, setup_.row_at(setup_.y_of(face.base, scale)), face.depth));
}

void SpanBuilder::end_at(const SurfaceHit& face) {
  add_wall(face, unfilled_);
  unfilled_.top = unfilled_.bottom;
  column_.depth = face.depth;
}

void SpanBuilder::end_in_fog(float depth) {
  column_.out_of_sight = {unfilled_.top, unfilled_.bottom};
  column_.depth = depth;
}

// A span's texels must lie side by side, so each repeat of the texture has a span of its own.
void SpanBuilder::add_wall(const SurfaceHit& face, RowRange rows) {
  if (rows.top >= rows.bottom) return;
  const float depth = std::max(face.depth, least_depth);
  const float scale = setup_.focal_length / depth;
  const float first_top = face.base + repeat_height_of(*face.material);
  while (rows.top < rows.bottom) {
    const float height = eye_height + setup_.rises[rows.bottom - 1] * depth;
    const bool is_first = height >= face.base && height < first_top;
    const Material& material =
        is_first || face.material->above == nullptr ? *face.material : *face.material->above;
    float upper_edge = first_top;
    if (!is_first) {
      const float start = height < face.base ? face.base : first_top;
      const float repeat = repeat_height_of(material);
      upper_edge = start + (whole_part((height - start) / repeat) + 1) * repeat;
    }
    const int end = setup_.row_at(setup_.y_of(upper_edge, scale));
    const int top =
        std::max(std::min(end, rows.bottom - (end < rows.bottom ? 1 : fewest_repeat_rows)), rows.top);
    set_span(face, material, upper_edge, column_.walls.emplace_back(top, rows.bottom, face.depth));
    rows.bottom = top;
  }
}

void SpanBuilder::set_span(const SurfaceHit& face, const Material& material, float upper_edge,
                           UprightSpan& span) const {
  span.material = &material;
  span.light = light_;
  span.normal = face.normal;
  span.across = face.across;
  span.shade = face.shade;
  span.foot = face.foot;
  span.head = face.head;
  const float scale = setup_.focal_length / std::max(face.depth, least_depth);
  const float height = repeat_height_of(material);
  const float slant = column_.direction.x * face.across.y - column_.direction.y * face.across.x;
  const float squareness = std::abs(slant) + 1e-6F;
  const float rows =
      height * scale *
      std::min(squareness * (setup_.shares_columns ? texels_per_shared_column : texels_per_column), 1.0F);
  const float repeats = face.along / material.size;
  span.map_texels(material.upright->mip_within(setup_.texels_for(*material.upright, rows)),
                  repeats - whole_part(repeats), setup_.y_of(upper_edge, scale), height * scale);
  span.map_heights(upper_edge, height);
  span.texel_advance = static_cast<int>(
      std::copysign(std::min(setup_.column_step() * span.v_step / squareness, 4.0F) + 0.7F, slant));
}

}  // namespace delvewick::raycaster
