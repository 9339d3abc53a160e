#include "tools/art/render/field.h"

#include <numeric>

namespace delvewick::art {
namespace {

constexpr float paint_feather = 0.1F;

float smooth_minimum(float a, float b, float blend) {
  const float overlap = blend - std::abs(a - b);
  return overlap > 0 ? std::min(a, b) - overlap * overlap / (4 * blend) : std::min(a, b);
}

/// For a cut, how far a point is into what it removes.
float depth_of_cut(const Solid& solid, float distance) {
  return solid.shape->operation == Operation::trim ? distance : -distance;
}

}  // namespace

DistanceField::DistanceField(std::vector<Solid> solids, float detail)
    : solids_{std::move(solids)}, detail_{detail} {
  for (const Solid& solid : solids_) {
    if (solid.shape->operation != Operation::add) continue;
    bounds_.include(solid.bounds.low - detail);
    bounds_.include(solid.bounds.high + detail);
  }
  if (!bounds_.empty()) {
    center_ = (bounds_.low + bounds_.high) / 2.F;
    // The size is a power of two times the detail, so that the finest cells are the same size in every model.
    half_size_ = 0.7F * detail;
    while (half_size_ < largest(bounds_.high - center_) + exact_reach * detail) half_size_ *= 2;
  }
  lists_.resize(solids_.size());
  std::iota(lists_.begin(), lists_.end(), 0);
  cells_.push_back({.count = static_cast<Index>(lists_.size())});
}

template <class Visit, class Finish>
float DistanceField::combine(std::span<const Index> list, Vec3 point, Visit visit, Finish finish) const {
  float whole = far_away;
  float part = far_away;
  float stroke = far_away;
  for (std::size_t place = 0; place < list.size(); ++place) {
    const Solid& solid = solids_[list[place]];
    const Solid* next = place + 1 < list.size() ? &solids_[list[place + 1]] : nullptr;
    stroke = std::min(stroke, solid.distance(point));
    if (next && next->shape->stroke == solid.shape->stroke) continue;
    visit(place, stroke, part);
    if (solid.shape->operation == Operation::add) {
      part = smooth_minimum(part, stroke, solid.blend);
    } else if (solid.shape->operation != Operation::paint) {
      part = -smooth_minimum(-part, -depth_of_cut(solid, stroke), solid.blend);
    }
    stroke = far_away;
    if (next && next->part == solid.part) continue;
    finish(place, part);
    whole = smooth_minimum(whole, part, solid.part_blend);
    part = far_away;
  }
  return whole;
}

// No distance changes by more than `radius` within the cell. So a solid that is farther than another by twice
// the radius plus the blend width can be dropped for the whole cell.
float DistanceField::select(std::span<const Index> candidates, Vec3 center, float radius,
                            std::vector<Index>& kept) const {
  struct Measure {
    float stroke = 0;
    float part_before = 0;
    float part = 0;
  };
  std::vector<Measure> measures(candidates.size());
  const float whole = combine(
      candidates, center,
      [&](std::size_t place, float stroke, float part) { measures[place] = {stroke, part}; },
      [&](std::size_t place, float part) { measures[place].part = part; });

  const float slack = 2 * radius;
  float blend_of_parts = 0;
  float blend_in_part = 0;
  bool part_matters = false;
  Measure measure;
  const Solid* later = nullptr;
  for (std::size_t place = candidates.size(); place-- > 0;) {
    const Solid& solid = solids_[candidates[place]];
    if (!later || later->part != solid.part) {
      measure.part = measures[place].part;
      part_matters = measure.part < whole + slack + 1.25F * std::max(blend_of_parts, solid.part_blend);
      if (part_matters) blend_of_parts = std::max(blend_of_parts, solid.part_blend);
      blend_in_part = 0;
    }
    if (!later || later->shape->stroke != solid.shape->stroke) {
      measure = {measures[place].stroke, measures[place].part_before, measure.part};
    }
    later = &solid;
    if (!part_matters) continue;
    const float distance = solid.distance(center);
    const float blend = 1.25F * std::max(blend_in_part, solid.blend);
    bool matters = distance < measure.stroke + slack;
    if (solid.shape->operation == Operation::add) {
      matters = matters && distance < measure.part + slack + blend;
    } else if (solid.shape->operation == Operation::paint) {
      matters = matters && distance < radius + solid.blend + paint_feather;
    } else {
      matters = matters && depth_of_cut(solid, measure.stroke) + slack + blend > measure.part_before;
    }
    if (!matters) continue;
    if (solid.shape->operation != Operation::paint) blend_in_part = std::max(blend_in_part, solid.blend);
    kept.push_back(candidates[place]);
  }
  std::ranges::reverse(kept);
  return whole;
}

void DistanceField::grow(Index index, Vec3 center, float half_size) {
  // More than the half diagonal, because the distance to a flat ellipsoid is only an estimate.
  const float radius = half_size * 1.9F;
  std::vector<Index> kept;
  const float clearance = select(solids_of(cells_[index]), center, radius, kept);
  OctreeNode cell{static_cast<Index>(lists_.size()), static_cast<Index>(kept.size()), 0, clearance,
                  NodeState::leaf};
  if (clearance > 1.6F * radius + exact_reach * detail_) {
    cells_[index] = {.clearance = clearance, .state = NodeState::clear};
    return;
  }
  lists_.insert(lists_.end(), kept.begin(), kept.end());
  // Splitting costs more than it saves once the list is short for the cell's size.
  const std::size_t short_list = half_size < detail_ ? 6 : 2;
  if (kept.size() > short_list && half_size > detail_ / 2) {
    cell.state = NodeState::branch;
    cell.children = static_cast<Index>(cells_.size());
    cells_.insert(cells_.end(), 8, OctreeNode{cell.first, cell.count});
  }
  cells_[index] = cell;
}

const DistanceField::Found& DistanceField::find(Vec3 point) {
  if (largest(glm::abs(point - latest_.center)) < latest_.half_size) return latest_;
  Index index = 0;
  Vec3 center = center_;
  for (float half_size = half_size_;;) {
    if (cells_[index].state == NodeState::unvisited) grow(index, center, half_size);
    const OctreeNode& cell = cells_[index];
    if (cell.state != NodeState::branch) return latest_ = {cell, center, half_size};
    half_size /= 2;
    const Vec3 offset = point - center;
    index = cell.children + (std::signbit(offset.x) ? 1 : 0) + (std::signbit(offset.y) ? 2 : 0) +
            (std::signbit(offset.z) ? 4 : 0);
    center += Vec3{std::copysign(half_size, offset.x), std::copysign(half_size, offset.y),
                   std::copysign(half_size, offset.z)};
  }
}

[[gnu::flatten]] float DistanceField::distance(Vec3 point) {
  const float outside = largest(glm::abs(point - center_)) - half_size_;
  if (outside >= 0) return outside + exact_reach * detail_;
  const auto& [cell, center, half_size] = find(point);
  if (cell.state == NodeState::clear) return cell.clearance - glm::distance(point, center);
  return combine(solids_of(cell), point, [](std::size_t, float, float) {}, [](std::size_t, float) {});
}

Coating DistanceField::coating(Vec3 point) {
  const std::span<const Index> list = solids_of(find(point).cell);
  Coating best;
  Coating current;
  float best_distance = far_away;
  float nearest = far_away;
  const auto visit = [&](std::size_t place, float distance, float part) {
    const Solid& solid = solids_[list[place]];
    if (solid.shape->operation == Operation::add) {
      if (distance >= nearest) return;
      nearest = distance;
      // Keep the paint on a shape that is blended into the painted one, or it would end in a hard line.
      const bool keeps_paint = solid.blend > 0 && solid.material == current.base;
      current = {&solid, solid.material, current.paint, keeps_paint ? current.paint_cover : 0};
    } else if (solid.shape->operation == Operation::paint) {
      const float cover = ramp(solid.blend + paint_feather, -solid.blend - paint_feather, distance);
      if (cover <= 0) return;
      if (current.paint_cover > 0.5F && current.paint != solid.material) current.base = current.paint;
      current.paint_cover = current.paint == solid.material ? std::max(cover, current.paint_cover) : cover;
      current.paint = solid.material;
    } else {
      const float depth = depth_of_cut(solid, distance);
      if (depth > part && solid.material) current = {current.solid, solid.material};
      nearest = std::max(nearest, depth);
    }
  };
  combine(list, point, visit, [&](std::size_t, float part) {
    if (part < best_distance && current.solid) {
      best_distance = part;
      best = current;
    }
    current = {};
    nearest = far_away;
  });
  return best;
}

}  // namespace delvewick::art
