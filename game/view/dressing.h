#pragma once

#include "engine/raycaster/scene.h"
#include "game/view/gallery.h"
#include "game/view/stage_window.h"

namespace delvewick::view {

/// Replaces the scene's sprites and halos, and `lamps`, with those of the features, props, items,
/// lights and figures on the stage. The scene's camera must be set.
void dress(const Moment& moment, const StageWindow& window, Gallery& gallery, raycaster::Scene& scene,
           std::vector<raycaster::Lamp>& lamps);

/// About 1, wavering like a flame. Flames with different `phase`s waver differently.
float flicker_at(const Moment& moment, float phase);

}  // namespace delvewick::view
