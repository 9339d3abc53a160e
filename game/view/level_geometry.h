#pragma once

#include "game/view/grid_window.h"
#include "game/view/theme_textures.h"

namespace delvewick::view {

/// Sets every tile of the grid: floors, walls, doors, posts and wells, as the party takes them to be.
void build_geometry(const ViewInput& input, const ThemeTextures& theme, const GridWindow& window,
                    raycaster::RenderGrid& grid);

/// The wall texture that a prop stands for, if it is a landmark and not a sprite.
std::optional<Surface> landmark_of(const Prop& prop);

}  // namespace delvewick::view
