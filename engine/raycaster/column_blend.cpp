#include "engine/raycaster/column_blend.h"

namespace delvewick::raycaster {
namespace {

// Beyond these, a corner or a texture's seam may lie between the columns.
constexpr float most_depth_change = 0.09F;
constexpr float most_height_change = 0.08F;
constexpr int most_texel_columns = 14;

bool is_near(float depth, float other) { return std::abs(depth - other) <= most_depth_change * depth; }

bool is_same_flat(const FlatSpan& left, const FlatSpan& right) {
  return left.material == right.material && left.light.tile == right.light.tile &&
         left.is_ceiling() == right.is_ceiling() && is_near(left.farthest, right.farthest) &&
         std::abs(left.over_eye - right.over_eye) < most_height_change;
}

bool is_same_wall(const UprightSpan& left, const UprightSpan& right) {
  return left.mip == right.mip && left.light.tile == right.light.tile &&
         left.height_origin == right.height_origin && is_near(left.depth, right.depth) &&
         std::abs(left.texel_column - right.texel_column) <= most_texel_columns;
}

bool is_same_ledge(const Ledge& left, const Ledge& right) { return is_near(left.depth, right.depth); }

// Spans that meet in both columns round alike, so they also meet in the middle.
void halve(int& value, int other) { value = (value + other + 1) / 2; }
void halve(float& value, float other) { value = (value + other) / 2; }

void halve(FlatSpan& span, const FlatSpan& other) {
  halve(span.top, other.top);
  halve(span.bottom, other.bottom);
  halve(span.nearest, other.nearest);
  halve(span.farthest, other.farthest);
  halve(span.over_eye, other.over_eye);
  halve(span.slope, other.slope);
  halve(span.curve, other.curve);
}

void halve(UprightSpan& span, const UprightSpan& other) {
  halve(span.top, other.top);
  halve(span.bottom, other.bottom);
  halve(span.depth, other.depth);
  halve(span.v_origin, other.v_origin);
  halve(span.v_step, other.v_step);
  const float column =
      (static_cast<float>(span.texel_column + other.texel_column) + span.rightward + other.rightward) / 2;
  span.texel_column = std::min(static_cast<int>(column), span.mip->columns);
  span.rightward = column - static_cast<float>(span.texel_column);
}

void halve(Ledge& ledge, const Ledge& other) {
  halve(ledge.depth, other.depth);
  halve(ledge.row, other.row);
}

template <class T>
void blend(const std::vector<T>& left, const std::vector<T>& right, std::vector<T>& middle) {
  middle = left;
  for (std::size_t index = 0; index < left.size(); ++index) halve(middle[index], right[index]);
}

bool ends_in_fog(const Column& column) { return column.out_of_sight.top < column.out_of_sight.bottom; }

}  // namespace

bool blend_columns(const Column& left, const Column& right, Column& middle) {
  if (!std::ranges::equal(left.flats, right.flats, is_same_flat) ||
      !std::ranges::equal(left.walls, right.walls, is_same_wall) ||
      !std::ranges::equal(left.lintels, right.lintels, is_same_ledge) ||
      !std::ranges::equal(left.sills, right.sills, is_same_ledge) ||
      ends_in_fog(left) != ends_in_fog(right) || left.has_cut_outs() || right.has_cut_outs())
    return false;
  blend(left.flats, right.flats, middle.flats);
  blend(left.walls, right.walls, middle.walls);
  blend(left.lintels, right.lintels, middle.lintels);
  blend(left.sills, right.sills, middle.sills);
  middle.out_of_sight = left.out_of_sight;
  halve(middle.out_of_sight.top, right.out_of_sight.top);
  halve(middle.out_of_sight.bottom, right.out_of_sight.bottom);
  middle.depth = (left.depth + right.depth) / 2;
  middle.has_mirror = left.has_mirror;
  middle.is_blended = true;
  middle.layers.clear();
  return true;
}

}  // namespace delvewick::raycaster
