#pragma once

#include "game/view/stage_window.h"
#include "game/view/theme.h"

namespace delvewick::view {

/// Sets every tile of the stage: floors, walls, doors, posts and wells, as the party takes them to be.
void build_architecture(const Moment& moment, const Theme& theme, const StageWindow& window,
                        raycaster::Stage& stage);

/// The wall texture that a prop stands for, if it is a landmark and not a sprite.
std::optional<Surface> landmark_of(const Prop& prop);

}  // namespace delvewick::view
