#include "engine/raycaster/ray.h"

#include <glm/geometric.hpp>

#include "engine/raycaster/column_blend.h"
#include "engine/raycaster/grid_walk.h"
#include "engine/raycaster/layers.h"
#include "engine/raycaster/profile.h"

namespace delvewick::raycaster {
namespace {

constexpr float widest_swing = 1.45F;
constexpr float soffit_shade = 0.4F;
constexpr float jamb_shade = 0.75F;

// How high an arch is at some distance from its middle.
float arch_height(const Arch& arch, float off_middle) {
  return arch.spring + std::sqrt(std::max(arch.half_width * arch.half_width - off_middle * off_middle, 0.0F));
}

// Walks from the eye, edge by edge, until it hits something opaque. Its parameter is depth: distance along
// the view direction.
class ColumnRay {
 public:
  ColumnRay(RayBundle& bundle, Column& column)
      : setup_{bundle.setup()},
        grid_{setup_.scene->grid},
        walk_{setup_.eye, column.direction},
        spans_{setup_, column},
        profile_{bundle, column, spans_},
        last_depth_{setup_.scene->sight / column.pace} {}

  void cast() {
    profile_.start(walk_.cell(), exit());
    while (cross_cell()) {
    }
  }

 private:
  const Side& side_ahead(int axis) const { return grid_.tiles[walk_.cell()].side(walk_.heading(axis)); }
  Vec2 ahead(int axis) const { return walk_.unit(axis); }
  Vec2 rightward(int axis) const { return {-ahead(axis).y, ahead(axis).x}; }
  float exit() const { return std::min(walk_.exits().x, walk_.exits().y); }
  /// How far the ray is to the right of the middle of the side ahead.
  float off_middle(int axis, float depth) const {
    return glm::dot(walk_.at(depth) - middle_of(walk_.cell()), rightward(axis));
  }
  SurfaceHit face_ahead(const Material* material, int axis, float depth) const {
    return profile_.edge_at(material, ahead(axis), depth);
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
      if (front < profile_.depth() || front >= reached || is_left_out(candidate, exits[candidate])) continue;
      axis = candidate;
      reached = front;
    }
    if (reached > last_depth_) return profile_.advance(last_depth_) && stop_in_fog();
    if (!profile_.advance(reached)) return false;

    const Side& side = side_ahead(axis);
    if (side.wall == nullptr || is_left_out(axis, exits[axis])) return step(axis);
    if (std::abs(off_middle(axis, reached)) >= side.arch.half_width)
      return stop_at(face_ahead(side.wall, axis, reached));
    return cross_arch(side, axis, reached, exits[axis]);
  }

  bool step(int axis) {
    walk_.step(axis);
    if (!grid_.tiles.contains(walk_.cell())) return stop_in_fog();
    profile_.enter(walk_.cell(), ahead(axis), exit());
    return !spans_.is_full() || stop_in_fog();
  }

  bool stop_at(const SurfaceHit& face) {
    if (profile_.advance(face.depth)) profile_.end_at(face);
    return false;
  }

  bool stop_in_fog() {
    profile_.cover();
    spans_.end_in_fog(profile_.depth());
    return false;
  }

  // Whether the side ahead stands between the eye and the party.
  bool is_behind_party(int axis) const {
    const Vec2 to_party = setup_.scene->camera.party - middle_of(walk_.cell());
    return glm::dot(to_party, ahead(axis)) >= 0.5F && std::abs(to_party[1 - axis]) < 0.98F;
  }

  // Whether the whole of the side ahead is too near the eye, as the walls behind are during a sidestep.
  bool is_at_the_eye(int axis) const {
    const Vec2 middle = middle_of(walk_.cell()) + ahead(axis) / 2.0F;
    return glm::dot(middle - setup_.eye, setup_.forward) + std::abs(setup_.forward[1 - axis]) / 2 <
           behind_party_depth;
  }

  // An arch that the party is still passing through is drawn, since it frames the view instead of hiding it.
  bool is_left_out(int axis, float exit) const {
    if (exit < behind_party_depth && is_at_the_eye(axis)) return true;
    return is_behind_party(axis) &&
           (!side_ahead(axis).has_arch() || exit < behind_party_depth * walk_.pace(axis));
  }

  bool cross_arch(const Side& side, int axis, float front, float middle) {
    profile_.cover();
    spans_.add_drop(face_ahead(side.wall, axis, front), arch_height(side.arch, off_middle(axis, front)),
                    front);
    spans_.add_lintel(front);
    if (!cross_reveal(side.arch, axis, middle, middle)) return false;
    if (side.leaf.material != nullptr && !is_behind_party(axis) && !cross_leaf(side, axis)) return false;
    return step(axis) && cross_reveal(side.arch, axis, middle, 2 * middle - front);
  }

  // Draws the inside of an arch whose middle plane is at depth `middle`, up to depth `end`.
  bool cross_reveal(const Arch& arch, int axis, float middle, float end) {
    const int other = 1 - axis;
    const float start = profile_.depth();
    const float jamb = walk_.exits()[other] - (0.5F - arch.half_width) * walk_.pace(other);
    const float reached = std::clamp(jamb, start, std::max(end, start));
    SurfaceHit soffit = face_ahead(grid_.reveal, axis, start);
    soffit.shade = soffit_shade;
    spans_.add_drop(soffit, arch_height(arch, off_middle(axis, reached)), reached);
    spans_.add_lintel(reached);
    if (jamb >= end) return profile_.advance(reached);
    const Vec2 across = rightward(other);
    return stop_at({.material = grid_.reveal,
                    .depth = reached,
                    .along = 0.5F + (reached - middle) * glm::dot(walk_.direction(), across),
                    .across = across,
                    .normal = -ahead(other),
                    .shade = jamb_shade});
  }

  bool cross_leaf(const Side& side, int axis) {
    const DoorLeaf& leaf = side.leaf;
    // A door leaf must have its hinge at the same end when seen from either side.
    const Vec2 across = axis == 0 ? Vec2{0, 1} : Vec2{1, 0};
    const float depth = profile_.depth();
    SurfaceHit face{leaf.material, depth,        glm::dot(walk_.at(depth) - corner_of(walk_.cell()), across),
                    across,        -ahead(axis), leaf.lift};
    if (leaf.is_shut()) return stop_at(face);
    if (leaf.turn > 0) {
      const float hinge = 0.5F - side.arch.half_width;
      const float along = std::cos(leaf.turn * widest_swing);
      const float away = std::sin(leaf.turn * widest_swing);
      const float closing = along - away * walk_.direction()[1 - axis] * walk_.pace(axis);
      if (closing <= 0) return true;
      const float from_hinge = (face.along - hinge) / closing;
      if (from_hinge > 2 * side.arch.half_width) return true;
      face.along = hinge + from_hinge;
      face.depth += from_hinge * away * walk_.pace(axis);
      face.across = across * along + ahead(axis) * away;
      face.normal = across * away - ahead(axis) * along;
    }
    spans_.add_cut_out(face);
    return true;
  }

  const FrameSetup& setup_;
  const RenderGrid& grid_;
  GridWalk walk_;
  SpanBuilder spans_;
  RayProfile profile_;
  /// Beyond this, everything has faded into the fog.
  float last_depth_;
};

void find_hazes(const FrameSetup& setup, Column& column) {
  column.hazes.clear();
  for (const Haze& haze : setup.hazes) {
    const float aside = (haze.aside - column.aside * haze.depth) * haze.inverse_radius;
    if (std::abs(aside) < 3 && (haze.depth - column.depth) * haze.inverse_radius < haze_lead)
      column.hazes.push_back({&haze, aside * aside});
  }
}

void aim_column(const FrameSetup& setup, int x, Column& column) {
  column.aside = setup.aside_of(x);
  column.direction = setup.forward + column.aside * setup.right;
  column.pace = std::sqrt(1 + column.aside * column.aside);
  column.frame_x = static_cast<float>(2 * x + 1) / static_cast<float>(setup.width) - 1;
}

}  // namespace

void cast_column(RayBundle& bundle, int x, Column& column) {
  aim_column(bundle.setup(), x, column);
  ColumnRay{bundle, column}.cast();
  find_hazes(bundle.setup(), column);
  stack_layers(bundle, x, column);
}

void cast_between(RayBundle& bundle, int x, const Column& left, const Column& right, Column& column) {
  if (!blend_columns(left, right, column)) {
    cast_column(bundle, x, column);
    return;
  }
  aim_column(bundle.setup(), x, column);
  find_hazes(bundle.setup(), column);
  stack_layers(bundle, x, column);
}

void cast_layers(RayBundle& bundle, int x, const Column& beside, Column& column) {
  aim_column(bundle.setup(), x, column);
  column.layers.clear();
  column.lintels = beside.lintels;
  column.sills = beside.sills;
  column.hazes = beside.hazes;
  column.depth = beside.depth;
  stack_sharp_layers(bundle, x, column);
}

}  // namespace delvewick::raycaster
