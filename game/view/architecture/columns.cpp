#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/hash.h"
#include "engine/raycaster/render_scene.h"
#include "game/view/architecture/construction.h"
#include "game/view/architecture/shapes.h"
#include "game/view/site/planning.h"

namespace delvewick::view {
namespace {

using raycaster::OutlineKind;
using raycaster::Vec2;

// The highest of the floors round it.
float ground_under(const SitePlan& site, Vec2 place) {
  float height = site[raycaster::cell_at(place)].floor_height;
  for (const Cell offset : raycaster::corners)
    height =
        std::max(height, site[raycaster::cell_at(place - 0.1F * raycaster::corner_of(offset))].floor_height);
  return height;
}

Polyline lumpy_outline(Vec2 middle, float radius, std::uint64_t bits) {
  constexpr int sides = 10;
  Polyline ring;
  for (int side = 0; side < sides; ++side) {
    bits = scramble(bits + 1);
    const float angle = (static_cast<float>(side) + static_cast<float>(bits & 255) / 420) * 2 *
                        std::numbers::pi_v<float> / sides;
    ring.add(middle + Vec2{std::cos(angle), std::sin(angle)} * radius *
                          (0.84F + static_cast<float>(bits >> 8 & 255) / 1000));
  }
  return ring;
}

}  // namespace

void build_pillar(const Construction& construction, const Pillar& pillar) {
  const HallLook& halls = construction.look.halls;
  const Vec2 place = pillar.place;
  const float radius = pillar.radius;
  raycaster::RenderGrid& grid = construction.grid;
  const bool is_timber = construction.look.is_rough();
  const raycaster::Material* trim = construction.material(is_timber ? MaterialUse::beam : MaterialUse::trim);
  const raycaster::Material* shaft =
      construction.material(is_timber ? MaterialUse::beam : MaterialUse::pillar);
  const float roundness = halls.pillar_sides > 8 ? 1 : 0;
  const float across_corners =
      radius / std::cos(std::numbers::pi_v<float> / static_cast<float>(halls.pillar_sides));
  grid.add({.side = shaft, .roundness = roundness},
           round_outline(place, across_corners, halls.pillar_sides).closed().points());

  const auto add_block = [&](OutlineKind kind, float height, float spread, float chamfer) {
    grid.add({kind, height, trim, trim},
             box_outline(place, Vec2{radius * spread}, radius * chamfer).points());
  };
  add_block(OutlineKind::hang, pillar.head - 0.07F, 1.38F, 0.22F);
  if (is_timber) return;
  add_block(OutlineKind::hang, pillar.head - 0.16F, 1.18F, 0.55F);
  const float foot = std::max(ground_under(construction.site, place), -0.5F);
  add_block(OutlineKind::raise, foot + 0.12F, 1.5F, 0.5F);
  add_block(OutlineKind::raise, foot + 0.19F, 1.22F, 0.7F);
}

// An outer corner of rock spreads at its foot and head, so that its edge is not plumb. The cell diagonally
// across from the rock builds it.
void build_buttresses(const Construction& construction, Cell tile) {
  const SitePlan& site = construction.site;
  for (const Cell corner : raycaster::corners) {
    const Cell step = corner + corner - Cell{1, 1};
    if (site[tile + step].ground != Terrain::rock || sector_at(construction.survey, tile, corner).size != 3)
      continue;
    const Vec2 tip = raycaster::corner_of(tile + corner) + site[tile].corner_shifts[corner_index(corner)];
    const raycaster::Material* rock =
        construction.material(site[tile].hall >= 0 ? MaterialUse::hall_walls : MaterialUse::walls);
    std::uint64_t bits = construction.survey.bits_at(tile + corner, rock_shape_purpose + 1);
    const float lean = static_cast<float>(bits & 255) / 2000;
    // A corner that is not worn may have a door or a lever beside it.
    const float size = tip == raycaster::corner_of(tile + corner) ? 0.76F : 0.92F;
    const float roof = site[tile].ceiling[corner.y * 6 + corner.x * 2];
    for (const auto& [height, radius] : {std::pair{0.12F + lean, 0.38F},
                                         {0.5F * roof + 0.14F + lean, 0.33F},
                                         {0.68F * roof + 0.14F, 0.42F}}) {
      bits = scramble(bits);
      construction.grid.add(
          {.kind = height < raycaster::eye_height ? OutlineKind::raise : OutlineKind::hang,
           .height = height,
           .side = rock,
           .flat = construction.material(MaterialUse::pillar),
           .roundness = 0.7F},
          lumpy_outline(tip + raycaster::corner_of(step) * 0.13F, radius * size, bits).points());
    }
  }
}

// Its flares are stacked rings. Near a cell that can be walked on, they keep clear of the eye.
void build_rock_column(const Construction& construction, const Pillar& pillar) {
  const Vec2 place = pillar.place;
  const float radius = pillar.radius;
  const float roof = pillar.head;
  const Cell tile = raycaster::cell_at(place);
  const raycaster::Material* rock = construction.material(MaterialUse::pillar);
  std::uint64_t bits = construction.survey.bits_at(tile, rock_shape_purpose);
  const auto add_ring = [&](OutlineKind kind, float height, float spread) {
    bits = scramble(bits);
    const Polyline ring = lumpy_outline(place, radius * spread, bits);
    construction.grid.add({.kind = kind,
                           .height = height,
                           .side = rock,
                           .flat = rock,
                           .roundness = 0.7F,
                           .along = static_cast<float>(bits & 7)},
                          (kind == OutlineKind::wall ? ring.closed() : ring).points());
  };
  const float foot = std::max(ground_under(construction.site, place), -0.3F);
  add_ring(OutlineKind::wall, 0, 1);
  add_ring(OutlineKind::raise, foot + 0.1F, radius > 0.2F ? 1.9F : 1.65F);
  add_ring(OutlineKind::raise, std::min(foot + 0.3F, 0.42F), 1.36F);
  if (radius > 0.2F) add_ring(OutlineKind::raise, std::min(0.3F * roof, 0.8F), 1.16F);
  for (const auto& [share, spread] : {std::pair{0.42F, 1.3F}, {0.6F, 1.75F}, {0.76F, 2.4F}, {0.88F, 3.3F}}) {
    const float height = std::lerp(0.55F, roof, share);
    if (height > 0.8F && (spread < 2 || roof > 1.8F)) add_ring(OutlineKind::hang, height, spread);
  }
}

}  // namespace delvewick::view
