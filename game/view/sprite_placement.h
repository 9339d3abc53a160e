#pragma once

#include "engine/raycaster/render_scene.h"
#include "game/view/grid_window.h"
#include "game/view/texture_cache.h"

namespace delvewick::view {

/// Replaces the scene's sprites and halos, and `lamps`, with those of the features, props, items, lights and
/// monsters on the grid. The scene's camera must be set.
void place_sprites(const ViewInput& input, const GridWindow& window, TextureCache& texture_cache,
                   raycaster::RenderScene& scene, std::vector<raycaster::Lamp>& lamps);

/// About 1, wavering like a flame. Flames with different `phase`s waver differently.
float flicker_at(const ViewInput& input, float phase);

}  // namespace delvewick::view
