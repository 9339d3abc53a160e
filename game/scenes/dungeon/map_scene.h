#pragma once

#include <functional>

#include "game/scenes/shell/screen.h"

namespace delvewick::scenes {

/// The whole level as far as it is known. `travel_to` is called, as it closes, with a chosen cell.
ScenePointer map_scene(Stage& stage, std::function<void(Cell)> travel_to);

}  // namespace delvewick::scenes
