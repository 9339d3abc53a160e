#pragma once

#include "engine/platform/input_source.h"
#include "engine/platform/window.h"
#include "game/scenes/shell/stage.h"

namespace delvewick::designer {

/// The debug overlay: any seed's map beside its first-person view. It opens on the level being
/// played, if there is one, and never changes that game beyond marking that it was used.
void open_overlay(scenes::Stage& stage, platform::Window& window, platform::InputSource& input);

}  // namespace delvewick::designer
