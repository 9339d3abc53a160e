#pragma once

#include <vector>

#include "engine/raycaster/render_scene.h"
#include "game/view/props/surroundings.h"
#include "game/view/props/texture_cache.h"
#include "game/view/puzzles/puzzle_floors.h"
#include "game/view/puzzles/shown_puzzle.h"

namespace delvewick::view {

/// Draws the puzzle rooms that may be seen. They have their own floor and light, to be clear in any district.
class PuzzleScenery {
 public:
  /// Lays floors, pads and the beam's track on a new grid, which must be built again when a room's state
  /// changes.
  void rebuild(const Surroundings& around, raycaster::RenderGrid& grid);
  /// Adds this frame's lamps, sprites and glares.
  void place(const Surroundings& around, TextureCache& pictures, raycaster::RenderScene& scene) const;
  /// Thins the fog and stills the ripples as the party comes in.
  void clear_the_air(const ViewInput& input, raycaster::RenderScene& scene) const;

 private:
  struct Room {
    /// In Level::puzzles.
    std::size_t index = 0;
    /// From the level's cells to the grid's tiles.
    Cell shift;
    std::vector<EdgeId> beam;
  };

  void paint_pads();
  void lay_floor(const ShownPuzzle& shown, Cell shift, raycaster::RenderGrid& grid);
  void lay_inlays(const ShownPuzzle& shown, const Room& room, const raycaster::Material* trim,
                  raycaster::RenderGrid& grid) const;

  PuzzleFloors floors_;
  std::array<raycaster::Material, puzzle_signs> pads_;
  raycaster::Material track_{.tint = {1, 0.4F, 0.08F}, .emission = 1.6F};
  raycaster::Material silver_{.tint = {0.45F, 0.75F, 1}, .emission = 0.9F};
  raycaster::Material plain_pad_;
  std::vector<Room> rooms_;
};

}  // namespace delvewick::view
