#pragma once

#include "game/view/input/view_input.h"

namespace delvewick::view {

/// About 1, wavering like a flame. Flames with different `phase`s waver differently.
float flicker_at(const ViewInput& input, float phase);

/// The time by which scenery moves. It stands still if motion is reduced.
double scenery_seconds(const ViewInput& input);

/// From -1 to 1, with `speed` in radians a second.
float wave_at(const ViewInput& input, double speed, float phase);

}  // namespace delvewick::view
