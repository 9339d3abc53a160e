#pragma once

#include <array>

#include "game/view/props/fixtures.h"
#include "game/view/props/form_pictures.h"
#include "game/view/props/shaft_pictures.h"
#include "game/view/props/sight_margin.h"
#include "game/view/props/surroundings.h"

namespace delvewick::view {

/// Where and how a form is put on the grid.
struct Anchor {
  /// An open tile, at or beside `place`.
  Cell tile;
  raycaster::Vec2 place{};
  /// A unit vector.
  raycaster::Vec2 out{0, 1};
  float scale = 1;
  /// It is left out if it would have to shrink to less than this share to fit.
  float least_fit = 0;
  /// What hangs stays above this height.
  float headroom = 1;
  bool is_mirrored = false;
  bool is_dim = false;
  PlaceDice dice;
  /// How many there are of its pieces. The lesser ones lie by turns along the two `flanks`, which are as long
  /// as there is room.
  int cluster = 1;
  std::array<raycaster::Vec2, 2> flanks{};
};

/// The nearest offset from a cell's middle at which a sprite is not half faded for a party that rests there.
float clear_of_fading(float offset);

/// How far from its anchor a form may show, in steps.
float reach_of(const PropForm& form);

/// Turns forms into fixtures and outlines.
struct FormPlacer {
  const Surroundings& around;
  const SightMargin& margin;
  raycaster::RenderGrid& grid;
  FormPictures& pictures;
  ShaftPictures& shaft_pictures;
  Fixtures& fixtures;

  void place(const PropForm& form, const Anchor& anchor) const;
  /// The width and the height of its largest standing piece, at a scale of 1.
  raycaster::Vec2 standing_size(const PropForm& form, PlaceDice dice) const;

  /// What a form's heights are measured from. Over a chasm it is the level of the floor.
  float ground_of(Cell tile) const;
  /// Over the point nearest to `place` that can be reached from the tile in a straight line.
  float ceiling_over(Cell tile, raycaster::Vec2 place) const;
  /// The last point on the way from the tile's middle to `place` that is clear of the walls.
  raycaster::Vec2 within_walls(Cell tile, raycaster::Vec2 place) const;
};

}  // namespace delvewick::view
