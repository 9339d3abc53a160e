#include "engine/raycaster/profile.h"

#include <utility>
#include "engine/raycaster/corner_shadows.h"

namespace delvewick::raycaster {
namespace {

// Smaller differences in height are rounding, not steps.
constexpr float least_step = 0.003F;
constexpr float shortest_curve = 0.02F;
constexpr float steepest_arch = 3;
constexpr float ring_shade = 1.25F;

bool is_of_floor(OutlineKind kind) { return kind == OutlineKind::sink || kind == OutlineKind::raise; }

}  // namespace

RayProfile::RayProfile(RayBundle& bundle, const Column& column, SpanBuilder& spans)
    : bundle_{bundle},
      grid_{bundle.setup().scene->grid},
      column_{column},
      spans_{spans},
      eye_{bundle.setup().eye} {
  for (const Outline* outline : bundle.setup().outlines_round_eye) {
    if (inside_count_ < most_inside) inside_[inside_count_++] = outline;
  }
}

void RayProfile::start(Cell tile, float exit) {
  // The eye may be in rock, which has no light of its own.
  spans_.light_from(cell_at(bundle_.setup().scene->camera.party));
  move_to(tile, exit);
  if (!tile_->rock) spans_.light_from(tile);
}

void RayProfile::enter(Cell tile, Vec2 heading, float exit) {
  cover();
  const Tile& left = *tile_;
  const float floor = floor_height();
  const float ceiling = ceiling_height();
  move_to(tile, exit);
  if (floor_height() != floor) step_floor(edge_at(left.bank, heading, depth_), floor);
  if (std::abs(ceiling_height() - ceiling) >= least_step)
    step_ceiling(edge_at(left.upper_wall, heading, depth_), ceiling);
  if (!tile_->rock) spans_.light_from(tile);
}

SurfaceHit RayProfile::edge_at(const Material* material, Vec2 heading, float depth) const {
  const Vec2 across{-heading.y, heading.x};
  return {material, depth, glm::dot(place_at(depth) + bundle_.setup().scene->origin, across), across,
          -heading};
}

void RayProfile::move_to(Cell tile, float exit) {
  tile_ = &grid_.tiles[tile];
  corner_ = corner_of(tile);
  has_level_ceiling_ = tile_->ceiling_heights == level_ceiling(tile_->ceiling_heights[0]);
  const CeilingPoint roof = has_level_ceiling_
                                ? CeilingPoint{tile_->ceiling_heights[0]}
                                : ceiling_point(tile_->ceiling_heights, place_at(depth_) - corner_);
  near_roof_ = {roof.height, {roof.slope.x, roof.slope.y}};
  roof_ = {roof.height, {roof.slope.x, roof.slope.y}};
  if (inside_count_ > 0) section_ = section();

  crossing_count_ = next_crossing_ = 0;
  const std::span<const ViewedSegment> segments = bundle_.segments_in(tile);
  const float aside = column_.aside;
  // Most are missed, so they are sifted first, with no branch to mispredict.
  std::array<const ViewedSegment*, most_crossings> met;
  int met_count = 0;
  for (const ViewedSegment& viewed : segments) {
    met[met_count] = &viewed;
    const bool is_met =
        (viewed.from.x - aside * viewed.from.y > 0) != (viewed.to.x - aside * viewed.to.y > 0);
    met_count = std::min(met_count + (is_met ? 1 : 0), most_crossings - 1);
  }
  for (const ViewedSegment* viewed : std::span{met}.first(met_count)) {
    const auto& [from, to, segment] = *viewed;
    const float from_aside = from.x - aside * from.y;
    const float to_aside = to.x - aside * to.y;
    const float share = from_aside / (from_aside - to_aside);
    const float depth = from.y + share * (to.y - from.y);
    if (depth <= exit_ || depth > exit) continue;
    int slot = crossing_count_++;
    for (; slot > 0 && crossings_[slot - 1].depth > depth; --slot) crossings_[slot] = crossings_[slot - 1];
    crossings_[slot] = {depth, share, segment, from_aside > 0};
  }
  exit_ = std::max(exit_, exit);
}

bool RayProfile::advance(float depth) {
  while (next_crossing_ < crossing_count_ && crossings_[next_crossing_].depth <= depth) {
    if (!cross(crossings_[next_crossing_++])) return false;
  }
  move_on(depth);
  return true;
}

void RayProfile::move_on(float depth) {
  if (depth <= depth_) return;
  depth_ = depth;
  if (!has_level_ceiling_) roof_ = ceiling_point(tile_->ceiling_heights, place_at(depth) - corner_);
}

void RayProfile::end_at(SurfaceHit face) {
  cover();
  face.foot = floor_height();
  face.head = ceiling_height();
  spans_.end_at(face);
}

void RayProfile::cover() {
  cover_floor();
  cover_ceiling();
}

bool RayProfile::cross(const Crossing& crossing) {
  const Outline& outline = grid_.outlines[crossing.segment->outline];
  move_on(crossing.depth);
  if (outline.kind == OutlineKind::wall) {
    end_at(face_of(crossing, outline));
    return false;
  }
  const auto* const end = inside_.data() + inside_count_;
  const auto found = std::find<const Outline* const*>(inside_.data(), end, &outline) - inside_.data();
  if (found < inside_count_ && !crossing.is_entering) inside_[found] = inside_[--inside_count_];
  if (found == inside_count_ && crossing.is_entering && found < most_inside)
    inside_[inside_count_++] = &outline;

  const Section next = section();
  if (next.floor == section_.floor && next.carve == section_.carve && next.hang == section_.hang) return true;
  // A step that passes the eye's height cuts into the other's rows, so that must be drawn first.
  const bool passes_eye = (outline.height > eye_height) == is_of_floor(outline.kind);
  if (is_of_floor(outline.kind) || passes_eye) cover_floor();
  if (!is_of_floor(outline.kind) || passes_eye) cover_ceiling();
  const float from = is_of_floor(outline.kind) ? floor_height() : ceiling_height();
  section_ = next;
  if (is_of_floor(outline.kind)) {
    step_floor(face_of(crossing, outline), from);
  } else {
    step_ceiling(face_of(crossing, outline), from);
  }
  if (!spans_.is_full()) return true;
  spans_.end_in_fog(depth_);
  return false;
}

SurfaceHit RayProfile::face_of(const Crossing& crossing, const Outline& outline) const {
  const Segment& segment = *crossing.segment;
  const Vec2 normal = segment.from_normal + (segment.to_normal - segment.from_normal) * crossing.share;
  return {.material = outline.side,
          .depth = depth_,
          .along = segment.from_along + (segment.to_along - segment.from_along) * crossing.share,
          .across = segment.way,
          .normal = crossing.is_entering ? normal : -normal,
          .base = outline.base};
}

RayProfile::Section RayProfile::section() const {
  Section found;
  const Outline* raise = nullptr;
  const Vec2 place = place_at(depth_);
  for (const Outline* outline : std::span{inside_}.first(inside_count_)) {
    const auto is_lower = [&](const Outline* rival) {
      return rival == nullptr || underside_of(*outline, place) < underside_of(*rival, place);
    };
    const auto is_higher = [&](const Outline* rival) {
      return rival == nullptr || outline->height > rival->height;
    };
    if (outline->kind == OutlineKind::sink && is_lower(found.floor)) found.floor = outline;
    if (outline->kind == OutlineKind::raise && is_higher(raise)) raise = outline;
    if (outline->kind == OutlineKind::carve && is_higher(found.carve)) found.carve = outline;
    if (outline->kind == OutlineKind::hang && is_lower(found.hang)) found.hang = outline;
  }
  if (raise != nullptr && raise->height >= (found.floor ? found.floor->height : tile_->floor_height))
    found.floor = raise;
  return found;
}

float RayProfile::ceiling_height() const {
  const float roof = roof_height();
  return section_.hang ? std::min(roof, underside_of(*section_.hang, place_at(depth_))) : roof;
}

void RayProfile::step_floor(SurfaceHit face, float from) {
  const float to = floor_height();
  if (std::abs(to - from) < least_step) return;
  if (to > from) {
    face.foot = from;
    spans_.add_riser(face, to);
  }
  spans_.add_sill(depth_);
}

void RayProfile::step_ceiling(SurfaceHit face, float from) {
  const float to = ceiling_height();
  if (std::abs(to - from) < least_step) return;
  if (to < from) {
    face.head = from;
    if (const Outline* hang = section_.hang; hang != nullptr && hang->arch.ring > 0) {
      face.foot = hang->height + arch_rise(hang->arch, place_at(depth_), hang->arch.ring);
      spans_.add_drop(face, std::max(face.foot, to), depth_);
      face.material = hang->flat;
      face.foot = -UprightSpan::no_root;
      face.shade = ring_shade;
    }
    spans_.add_drop(face, to, depth_);
  }
  spans_.add_lintel(depth_);
}

void RayProfile::cover_floor() {
  const float nearest = std::exchange(floor_depth_, depth_);
  const float height = floor_height();
  if (nearest >= depth_ || height >= eye_height) return;
  FlatSpan* const span = spans_.add_flat({nearest, depth_, height - eye_height},
                                         section_.floor ? section_.floor->flat : tile_->floor);
  if (span) span->is_shadowed = height <= highest_ground;
}

void RayProfile::cover_ceiling() {
  const float nearest = std::exchange(ceiling_depth_, depth_);
  if (nearest >= depth_) return;
  if (section_.hang == nullptr || !cover_hang(nearest)) cover_roof(nearest);
  near_roof_ = roof_;
}

// Returns false if the hang lies above the roof here.
bool RayProfile::cover_hang(float nearest) {
  const Outline& hang = *section_.hang;
  const float length = depth_ - nearest;
  const Vec2 place = place_at(nearest + length / 2);
  const float middle = underside_of(hang, place);
  if (middle >= (section_.carve ? roof_height() : (near_roof_.height + roof_.height) / 2)) return false;
  const float first = underside_of(hang, place_at(nearest));
  FlatShape shape{nearest, depth_, first - eye_height};
  Vec2 tilt{};
  if (hang.arch.half_width > 0) {
    const float last = underside_of(hang, place_at(depth_));
    if (length > shortest_curve) shape.curve = 2 * (first + last - 2 * middle) / (length * length);
    shape.slope = (last - first) / length - shape.curve * length;
    const float aside = glm::dot(place - hang.arch.middle, hang.arch.along);
    const float steepness = (std::abs(aside) + hang.arch.point) / std::max(middle - hang.height, least_step);
    tilt = hang.arch.along * std::copysign(std::min(steepness, steepest_arch), -aside);
  }
  add_ceiling(shape, hang.flat, tilt, tilt);
  return true;
}

void RayProfile::cover_roof(float nearest) {
  if (section_.carve != nullptr || has_level_ceiling_) {
    add_ceiling({nearest, depth_, roof_height() - eye_height},
                section_.carve ? section_.carve->flat : tile_->ceiling, {}, {});
    return;
  }
  const float length = depth_ - nearest;
  FlatShape shape{nearest, depth_, near_roof_.height - eye_height,
                  glm::dot(near_roof_.slope, column_.direction)};
  if (length >= shortest_curve) {
    const float bend = (glm::dot(roof_.slope, column_.direction) - shape.slope) / 2;
    const float per_depth = 1 / length;
    shape.curve = bend * per_depth;
    shape.slope = (roof_.height - near_roof_.height) * per_depth - bend;
  }
  add_ceiling(shape, tile_->ceiling, near_roof_.slope, roof_.slope);
}

void RayProfile::add_ceiling(const FlatShape& shape, const Material* material, Vec2 near_tilt,
                             Vec2 far_tilt) {
  if (!shape.is_ceiling()) return;
  FlatSpan* const span = spans_.add_flat(shape, material);
  if (span == nullptr || shape.is_level()) return;
  span->near_tilt = near_tilt;
  span->far_tilt = far_tilt;
  spans_.add_lintel(depth_);
}

}  // namespace delvewick::raycaster
