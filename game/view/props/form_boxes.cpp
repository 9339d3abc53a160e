#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "game/view/architecture/shapes.h"
#include "game/view/props/form_frame.h"

namespace delvewick::view {
namespace {

using raycaster::OutlineKind;
using raycaster::Vec2;

struct BoxBuilder : FormFrame {
  void add_box(const FormBox& box) const {
    const Vec2 middle = place_of(box.at);
    if (glm::distance(placer.within_walls(anchor.tile, middle), middle) > 0.5F) return;
    const Vec2 half = Vec2{box.size.right, box.size.out} * (scale / 2);
    const float cut = std::min({box.chamfer * scale, 0.9F * half.x, 0.9F * half.y});
    std::array<Vec2, 12> points{};
    std::size_t count = 0;
    const auto add = [&](Vec2 point) { points[count++] = middle + right * point.x + anchor.out * point.y; };
    for (const Vec2 corner : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
      const Vec2 first = corner.x == corner.y ? Vec2{0, 1} : Vec2{1, 0};
      const Vec2 second = 1.0F - first;
      if (box.is_round) {
        for (const Vec2 way : {Vec2{0.966F, 0.259F}, Vec2{0.707F}, Vec2{0.259F, 0.966F}})
          add(corner * half * (second * way.x + first * way.y));
      } else {
        add(corner * (half - first * cut));
        if (cut > 0) add(corner * (half - second * cut));
      }
    }
    const float height = std::max(ground + box.height * scale, box.hangs ? anchor.headroom : ground);
    if (!box.hangs && height > 0.2F) {
      const Vec2 extent = glm::abs(right) * half.x + glm::abs(anchor.out) * half.y;
      placer.fixtures.tall_boxes.push_back(
          {placer.grid.outlines.size(), middle - extent, middle + extent, height});
    }
    placer.grid.add({.kind = box.hangs ? OutlineKind::hang : OutlineKind::raise,
                     .height = height,
                     .side = placer.around.materials.find(box.side),
                     .flat = placer.around.materials.find(box.top),
                     .roundness = box.is_round ? 1.0F : 0.0F,
                     .base = box.hangs ? height : ground},
                    std::span{points}.first(count));
  }

  void add_island(float radius) const {
    const Vec2 half = glm::abs(right) * radius + glm::abs(anchor.out) * 0.62F;
    const bool is_rough = placer.around.look.is_rough();
    const Polyline plinth = box_outline(anchor.place, half, 0.2F);
    const Polyline ring = round_outline({}, 1.1F, 14);
    Polyline mound;
    for (const Vec2 point : ring.points())
      mound.add(anchor.place + point * half * anchor.dice[mound.points().size()].between(1, 1.22F));
    placer.grid.add({.kind = OutlineKind::raise,
                     .height = ground + 0.004F,
                     .side = placer.around.materials.of(MaterialUse::bank),
                     .flat = placer.grid.tiles[anchor.tile].floor,
                     .roundness = is_rough ? 0.7F : 0},
                    (is_rough ? mound : plinth).points());
  }
};

}  // namespace

float FormFrame::island_radius() const {
  if (site()[anchor.tile].ground != Terrain::dais || anchor.place != raycaster::middle_of(anchor.tile))
    return 0;
  const auto is_wet = [&](float side) {
    return is_sunk(site()[raycaster::cell_at(anchor.place + right * side)].ground);
  };
  const float radius = std::min(0.5F * placer.standing_size(form, anchor.dice).x * scale, 1.1F);
  return radius > 0.62F && is_wet(-1) && is_wet(1) ? radius : 0;
}

void add_form_boxes(const FormFrame& frame) {
  const BoxBuilder builder{frame};
  if (const float radius = frame.island_radius(); radius > 0) builder.add_island(radius);
  for (const FormBox& box : frame.form.boxes) builder.add_box(box);
}

}  // namespace delvewick::view
