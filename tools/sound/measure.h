#pragma once

#include "tools/sound/clip.h"

namespace delvewick::sound {

double peak_of(const Clip& clip);

/// Close to LUFS, as heard on two speakers: over the whole of a loop, or else the loudest 200 ms.
double loudness_of(const Clip& clip, bool loops);

/// How sharply the wave bends where a loop's end meets its start, as a multiple of the sharpest bend
/// in the 50 ms on either side. A click stands well above 1.
double seam_of(const Clip& clip);

}  // namespace delvewick::sound
