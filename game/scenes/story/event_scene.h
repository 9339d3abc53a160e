#pragma once

#include <functional>
#include <string>

#include "game/scenes/context/play_context.h"

namespace delvewick::scenes {

using DrawView = std::function<void(platform::Canvas&)>;

/// The open event, over the town or over the dungeon that `draw_view` draws.
ScenePointer event_scene(PlayContext& context, SceneEntry entry, DrawView draw_view);

/// Opens a keeper's talk in front of `backdrop`, and comes back to the present screen afterwards.
void talk_to(PlayContext& context, const std::string& keeper, std::string backdrop);

}  // namespace delvewick::scenes
