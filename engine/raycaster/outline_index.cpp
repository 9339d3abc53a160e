#include "engine/raycaster/outline_index.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numeric>

namespace delvewick::raycaster {
namespace {

// A segment that runs along the edge of a tile is listed on both sides, whichever way it rounds.
constexpr float listing_margin = 0.01F;

bool runs_clockwise(std::span<const Vec2> points) {
  float area = 0;
  Vec2 last = points.back() - points.front();
  for (const Vec2 point : points) {
    const Vec2 next = point - points.front();
    area += last.x * next.y - last.y * next.x;
    last = next;
  }
  return area > 0;
}

void smooth_corner(Segment& before, Segment& after, float roundness) {
  const Vec2 shared = (before.to_normal + after.from_normal) / 2.0F;
  before.to_normal = glm::mix(before.to_normal, shared, roundness);
  after.from_normal = glm::mix(after.from_normal, shared, roundness);
}

// Each segment comes with its own length in `to_along`.
void lay_texture(const Outline& shape, std::span<Segment> segments) {
  float length = 0;
  for (const Segment& segment : segments) length += segment.to_along;
  float along = shape.along;
  for (Segment& segment : segments) {
    segment.from_along = along;
    along += shape.span == 0 ? segment.to_along : segment.to_along * shape.span / length;
    segment.to_along = along;
  }
}

template <class Visit>
void for_each_tile_near(const Segment& segment, Visit visit) {
  const Cell low = cell_at(glm::min(segment.from, segment.to) - listing_margin);
  const Cell high = cell_at(glm::max(segment.from, segment.to) + listing_margin);
  for (int y = std::max(low.y, 0); y <= std::min(high.y, grid_side - 1); ++y) {
    for (int x = std::max(low.x, 0); x <= std::min(high.x, grid_side - 1); ++x) visit(y * grid_side + x);
  }
}

}  // namespace

void OutlineIndex::add_segments(const RenderGrid& grid, int outline) {
  const Outline& shape = grid.outlines[outline];
  const std::span<const Vec2> points = grid.points_of(shape);
  if (points.empty()) return;
  const bool is_polygon = shape.kind != OutlineKind::wall;
  const bool is_reversed = is_polygon && !runs_clockwise(points);
  const std::size_t first = segments_.size();
  OutlineBounds& bounds = bounds_[outline] = {points.front(), points.front()};
  for (std::size_t step = 0; step + (is_polygon ? 0 : 1) < points.size(); ++step) {
    const auto point = [&](std::size_t steps) {
      const std::size_t wrapped = steps == points.size() ? 0 : steps;
      return points[is_reversed ? points.size() - 1 - wrapped : wrapped];
    };
    const Vec2 way = point(step + 1) - point(step);
    const float length = glm::length(way);
    if (length == 0) continue;
    const Vec2 normal = Vec2{way.y, -way.x} / length;
    segments_.push_back({point(step), point(step + 1), normal, normal, way / length, 0, length, outline});
    bounds = {glm::min(bounds.low, point(step + 1)), glm::max(bounds.high, point(step + 1))};
  }
  for (std::size_t next = first + 1; next < segments_.size(); ++next)
    smooth_corner(segments_[next - 1], segments_[next], shape.roundness);
  if (segments_.size() > first && segments_.back().to == segments_[first].from)
    smooth_corner(segments_.back(), segments_[first], shape.roundness);
  if (shape.has_guides && segments_.size() >= first + 2) {
    segments_.pop_back();
    segments_.erase(segments_.begin() + static_cast<std::ptrdiff_t>(first));
  }
  lay_texture(shape, std::span{segments_}.subspan(first));
}

void OutlineIndex::build(const RenderGrid& grid) {
  segments_.clear();
  bounds_.assign(grid.outlines.size(), {});
  for (std::size_t outline = 0; outline < grid.outlines.size(); ++outline)
    add_segments(grid, static_cast<int>(outline));

  // A counting sort: each tile's end, and then, as its list fills backwards, its start.
  std::ranges::fill(starts_, 0);
  for (const Segment& segment : segments_) for_each_tile_near(segment, [&](int tile) { ++starts_[tile]; });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  listed_.resize(starts_.back());
  for (int segment = static_cast<int>(segments_.size()) - 1; segment >= 0; --segment)
    for_each_tile_near(segments_[segment], [&](int tile) { listed_[--starts_[tile]] = segment; });
}

}  // namespace delvewick::raycaster
