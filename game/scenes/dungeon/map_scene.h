#pragma once

#include <functional>

#include "game/rules/routes/trips.h"
#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

/// The whole level as far as it is known. `travel_to` is called, as it closes, with where to go.
ScenePointer map_scene(PlayContext& context, std::function<void(const game::Trip&)> travel_to);

}  // namespace delvewick::scenes
