#include "engine/raycaster/ray.h"

#include <glm/geometric.hpp>
#include <optional>

#include "engine/raycaster/billboards.h"
#include "engine/raycaster/grid_walk.h"
#include "engine/raycaster/span_builder.h"

namespace delvewick::raycaster {
namespace {

// A post or an arch that is this near the eye lies behind the party, and is left out.
constexpr float behind_party_depth = 0.2F;

constexpr float well_half_width = 0.4F;
constexpr float well_tread = 0.08F;
constexpr float well_riser = 0.035F;

constexpr float widest_swing = 1.45F;
constexpr float post_shadow_width = 0.13F;
constexpr float riser_shade = 0.5F;
constexpr float soffit_shade = 0.62F;
constexpr float jamb_shade = 0.7F;

// How high an arch is at some distance from its middle.
float arch_height(const Arch& arch, float off_middle) {
  return arch.spring + std::sqrt(std::max(arch.half_width * arch.half_width - off_middle * off_middle, 0.0F));
}

// Darker edges make a post look rounded, and set it off from the wall.
float post_shade(float off_middle) {
  const float squared = off_middle * off_middle / (post_half_width * post_half_width);
  return 1.06F - 0.48F * squared * squared * squared;
}

// Walks from the eye until it hits something opaque. Its parameter is depth: distance along the view
// direction.
class ColumnRay {
 public:
  ColumnRay(const FrameSetup& setup, Column& column)
      : setup_{setup}, grid_{setup.scene->grid}, walk_{setup.eye, column.direction}, spans_{setup, column} {}

  void cast() {
    // Beyond this depth everything has faded out, whatever the angle.
    const float last_depth = setup_.scene->sight + 1;
    while (grid_.tiles.contains(walk_.cell()) && depth_ < last_depth) {
      if (!cross_cell()) return;
    }
    spans_.end_in_darkness(depth_);
  }

 private:
  const Tile& tile() const { return grid_.tiles[walk_.cell()]; }
  const Side& side_ahead(int axis) const { return tile().side(walk_.heading(axis)); }
  Vec2 rightward(int axis) const { return vector_of(right_of(walk_.heading(axis))); }
  /// How far the ray is to the right of the middle of the side ahead.
  float off_middle(int axis, float depth) const {
    return glm::dot(walk_.at(depth) - middle_of(walk_.cell()), rightward(axis));
  }
  SurfaceHit face_ahead(const UprightTexture* texture, int axis, float depth) const {
    return {texture, depth, 0.5F + off_middle(axis, depth), rightward(axis)};
  }

  /// The hit on the wall ahead, shaded by the post at its nearer end if there is one.
  SurfaceHit wall_ahead(int axis, float depth) const {
    SurfaceHit face = face_ahead(side_ahead(axis).wall, axis, depth);
    const Vec2 within = walk_.at(depth) - corner_of(walk_.cell());
    if (tile().posts[(within.x > 0.5F ? 1 : 0) + (within.y > 0.5F ? 2 : 0)]) {
      const float from_post = 0.5F - std::abs(face.u - 0.5F) - post_half_width;
      face.shade = std::clamp(0.45F + from_post / post_shadow_width, 0.45F, 1.0F);
    }
    return face;
  }

  // These return whether the ray continues.
  bool cross_cell() {
    const Vec2 exits = walk_.exits();
    int axis = exits.x < exits.y ? 0 : 1;
    float reached = exits[axis];
    // A wall with an arch is thick, so the ray may meet it before it leaves by another side.
    for (const int candidate : {0, 1}) {
      if (!side_ahead(candidate).has_arch()) continue;
      const float front = exits[candidate] - arch_half_depth * walk_.pace(candidate);
      if (front < depth_ || front >= reached || is_left_out(candidate, exits[candidate])) continue;
      axis = candidate;
      reached = front;
    }
    if (const auto post = nearest_post(reached)) return stop_at(*post);

    const Side& side = side_ahead(axis);
    if (!side.wall || is_left_out(axis, exits[axis])) {
      cover_ground(reached);
      walk_.step(axis);
      return true;
    }
    if (std::abs(off_middle(axis, reached)) >= side.arch.half_width)
      return stop_at(wall_ahead(axis, reached));
    return cross_arch(side, axis, reached, exits[axis]);
  }

  bool stop_at(const SurfaceHit& face) {
    cover_ground(face.depth);
    spans_.end_at(walk_.cell(), face);
    return false;
  }

  // Whether the side ahead stands between the eye and the party.
  bool is_behind_party(int axis) const {
    const Vec2 to_party = setup_.scene->camera.party - middle_of(walk_.cell());
    return glm::dot(to_party, vector_of(walk_.heading(axis))) >= 0.5F && std::abs(to_party[1 - axis]) < 0.98F;
  }

  // Whether the whole of the side ahead is too near the eye, as the walls behind are during a sidestep.
  bool is_at_the_eye(int axis) const {
    const Vec2 middle = middle_of(walk_.cell()) + vector_of(walk_.heading(axis)) / 2.0F;
    return glm::dot(middle - setup_.eye, setup_.forward) + std::abs(setup_.forward[1 - axis]) / 2 <
           behind_party_depth;
  }

  // An arch that the party is still passing through is drawn, since it frames the view instead of hiding it.
  bool is_left_out(int axis, float exit) const {
    if (exit < behind_party_depth && is_at_the_eye(axis)) return true;
    return is_behind_party(axis) &&
           (!side_ahead(axis).has_arch() || exit < behind_party_depth * walk_.pace(axis));
  }

  std::optional<SurfaceHit> nearest_post(float within) const {
    std::optional<SurfaceHit> nearest;
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
      if (!tile().posts[corner]) continue;
      const Vec2 middle = corner_of(walk_.cell() + corners[corner]);
      const GridWalk::SquareCrossing crossing = walk_.cross_square(middle, post_half_width);
      if (crossing.in >= crossing.out || crossing.in > within || crossing.out <= depth_) continue;
      if (glm::dot(middle - setup_.eye, setup_.forward) < behind_party_depth) continue;
      within = std::max(crossing.in, depth_);
      const Vec2 across = rightward(crossing.in_axis);
      const float aside = glm::dot(walk_.at(within) - middle, across);
      nearest = SurfaceHit{.texture = grid_.post,
                           .depth = within,
                           .u = 0.5F + aside,
                           .across = across,
                           .shade = post_shade(aside)};
    }
    return nearest;
  }

  bool cross_arch(const Side& side, int axis, float front, float middle) {
    cover_ground(front);
    spans_.add_ledge(walk_.cell(), wall_ahead(axis, front), Plane::ceiling,
                     arch_height(side.arch, off_middle(axis, front)), front);
    if (!cross_reveal(side.arch, axis, middle, middle)) return false;
    if (side.leaf.texture && !is_behind_party(axis) && !cross_leaf(side, axis)) return false;
    walk_.step(axis);
    return !grid_.tiles.contains(walk_.cell()) || cross_reveal(side.arch, axis, middle, 2 * middle - front);
  }

  // Draws the inside of an arch whose middle plane is at depth `middle`, up to depth `end`.
  bool cross_reveal(const Arch& arch, int axis, float middle, float end) {
    const int other = 1 - axis;
    const float jamb = walk_.exits()[other] - (0.5F - arch.half_width) * walk_.pace(other);
    const float reached = std::clamp(jamb, depth_, std::max(end, depth_));
    SurfaceHit soffit = face_ahead(grid_.post, axis, depth_);
    soffit.shade = soffit_shade;
    spans_.add_ledge(walk_.cell(), soffit, Plane::ceiling, arch_height(arch, off_middle(axis, reached)),
                     reached);
    if (jamb >= end) {
      cover_ground(reached);
      return true;
    }
    const Vec2 across = rightward(other);
    const float u = 0.5F + (reached - middle) * glm::dot(walk_.direction(), across);
    return stop_at({.texture = grid_.post, .depth = reached, .u = u, .across = across, .shade = jamb_shade});
  }

  bool cross_leaf(const Side& side, int axis) {
    const DoorLeaf& leaf = side.leaf;
    // A door leaf must have its hinge at the same end when seen from either side.
    const Vec2 across = axis == 0 ? Vec2{0, 1} : Vec2{1, 0};
    SurfaceHit face{leaf.texture, depth_, glm::dot(walk_.at(depth_) - corner_of(walk_.cell()), across),
                    across, 1 + leaf.lift};
    if (leaf.is_shut()) return stop_at(face);
    if (leaf.turn > 0) {
      const float hinge = 0.5F - side.arch.half_width;
      const float along = std::cos(leaf.turn * widest_swing);
      const float away = std::sin(leaf.turn * widest_swing);
      const float closing = along - away * walk_.direction()[1 - axis] * walk_.pace(axis);
      if (closing <= 0) return true;
      const float from_hinge = (face.u - hinge) / closing;
      if (from_hinge > 2 * side.arch.half_width) return true;
      face.u = hinge + from_hinge;
      face.depth += from_hinge * away * walk_.pace(axis);
      face.across = across * along + vector_of(walk_.heading(axis)) * away;
    }
    spans_.add_cut_out(walk_.cell(), face);
    return true;
  }

  void cover_ground(float end) {
    if (tile().floor_well.present) cover_well(tile().floor_well, Plane::floor, 0, end);
    if (tile().ceiling_well.present) cover_well(tile().ceiling_well, Plane::ceiling, 0, end);
    spans_.add_flat(walk_.cell(), Plane::floor, 0, end);
    spans_.add_flat(walk_.cell(), Plane::ceiling, 1, end);
    depth_ = std::max(depth_, end);
  }

  // Covers the ground up to the far rim of ring `step`, and all that lies inside it.
  void cover_well(const Well& well, Plane plane, int step, float end) {
    const auto steps = static_cast<float>(step);
    const GridWalk::SquareCrossing ring =
        walk_.cross_square(middle_of(walk_.cell()), well_half_width - steps * well_tread);
    if (ring.in >= ring.out || ring.out <= depth_ || ring.out > end) return;
    const float outward = plane == Plane::floor ? -1 : 1;
    const float rim = 0.5F + outward * (0.5F + steps * well_riser);
    const float sunk = rim + outward * (step < well.steps ? well_riser : 1);
    spans_.add_flat(walk_.cell(), plane, rim, ring.in);
    if (step < well.steps) cover_well(well, plane, step + 1, end);
    spans_.add_flat(walk_.cell(), plane, sunk, ring.out);
    SurfaceHit riser = face_ahead(grid_.lining, ring.out_axis, ring.out);
    if (step < well.steps) riser.shade = riser_shade;
    riser.upper_edge = plane == Plane::floor ? rim : rim + 1;
    spans_.add_ledge(walk_.cell(), riser, plane, rim, ring.out);
  }

  const FrameSetup& setup_;
  const RenderGrid& grid_;
  GridWalk walk_;
  SpanBuilder spans_;
  /// How far the floor and ceiling have been covered.
  float depth_ = 0;
};

}  // namespace

void cast_column(const FrameSetup& setup, int x, Column& column) {
  cast_column(setup, setup.billboards, x, column);
}

void cast_column(const FrameSetup& setup, std::span<const Billboard> billboards, int x, Column& column) {
  const float aside =
      (static_cast<float>(x) + 0.5F - static_cast<float>(setup.width) / 2) / setup.focal_length;
  column.direction = setup.forward + aside * setup.right;
  ColumnRay{setup, column}.cast();
  stack_layers(setup, billboards, x, column);
}

}  // namespace delvewick::raycaster
