#pragma once

#include "engine/raycaster/render_scene.h"
#include "game/view/props/surroundings.h"

namespace delvewick::view {

/// Sets the scene's atmosphere, exposure and sight, and makes the torch its only moving lamp. Its camera and
/// light map must be ready.
void light_the_party(const Surroundings& surroundings, raycaster::RenderScene& scene);

}  // namespace delvewick::view
