#pragma once

#include "game/view/props/form_placer.h"

// The steps of `FormPlacer::place`.
namespace delvewick::view {

/// Maps one form's offsets onto the grid.
struct FormFrame {
  const FormPlacer& placer;
  const PropForm& form;
  const Anchor& anchor;
  float scale = anchor.scale;
  float ground = placer.ground_of(anchor.tile);
  /// As one sees it who faces the form.
  raycaster::Vec2 right{anchor.out.y, -anchor.out.x};

  const SitePlan& site() const { return placer.around.site; }
  raycaster::Vec2 on_grid(FormOffset offset) const {
    return right * (anchor.is_mirrored ? -offset.right : offset.right) + anchor.out * offset.out;
  }
  raycaster::Vec2 place_of(FormOffset at) const { return anchor.place + on_grid(at) * scale; }
  float ceiling_over(raycaster::Vec2 place) const { return placer.ceiling_over(anchor.tile, place); }
  /// Half the width of the ground that is added under a giant too wide for its dais, or 0.
  float island_radius() const;
};

void add_form_pieces(const FormFrame& frame);
void add_form_boxes(const FormFrame& frame);
/// Its lamps and shafts.
void add_form_lights(const FormFrame& frame);
void add_form_motes(const FormFrame& frame);

}  // namespace delvewick::view
