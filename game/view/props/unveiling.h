#pragma once

#include "engine/raycaster/render_scene.h"

namespace delvewick::view {

/// Thins any scenery that covers most of something that the player must read, such as a monster or a chest.
void unveil_sharp_sprites(raycaster::RenderScene& scene);

}  // namespace delvewick::view
