#include <algorithm>

#include "game/view/architecture/construction.h"
#include "game/view/architecture/shapes.h"

namespace delvewick::view {
namespace {

constexpr float well_half_width = 0.4F;
constexpr float well_depth = 1.2F;
constexpr float well_tread = 0.08F;
constexpr float well_riser = 0.035F;
constexpr int well_steps = 2;

}  // namespace

void build_wells(const Construction& construction, Cell tile) {
  using raycaster::OutlineKind;
  const Fitting& fitting = construction.fittings.tiles[tile];
  const raycaster::Material* trim = construction.material(MaterialUse::trim);
  const raycaster::Material* lining = construction.materials.well_lining();
  const raycaster::Material* gloom = construction.materials.gloom();
  const auto add = [&](const raycaster::Outline& outline, float half_width) {
    const float chamfer = construction.look.is_rough() ? 0.45F * half_width : 0;
    construction.grid.add(
        outline, box_outline(raycaster::middle_of(tile), raycaster::Vec2{half_width}, chamfer).points());
  };
  if (fitting.floor_well != FloorWell::none) {
    const int steps = fitting.floor_well == FloorWell::stairs ? well_steps : 0;
    for (int step = 0; step < steps; ++step) {
      add({OutlineKind::sink, -well_riser * static_cast<float>(step + 1), lining, trim},
          well_half_width - well_tread * static_cast<float>(step));
    }
    add({OutlineKind::sink, -well_depth, lining, gloom},
        well_half_width - well_tread * static_cast<float>(steps));
  }
  if (fitting.roof_well != RoofWell::none) {
    const float roof = std::ranges::max(construction.site[tile].ceiling);
    const bool is_daylit = fitting.roof_well == RoofWell::daylight;
    add({OutlineKind::carve, roof + (is_daylit ? 0.25F : well_depth), is_daylit ? trim : lining,
         is_daylit ? construction.material(MaterialUse::sky) : gloom},
        well_half_width);
  }
}

}  // namespace delvewick::view
