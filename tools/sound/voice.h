#pragma once

#include "engine/core/random.h"
#include "tools/sound/clip.h"
#include "tools/sound/score.h"

namespace delvewick::sound {

/// One layer of a note, from its attack to the end of its release.
Samples render_layer(const VoiceLayer& layer, const Note& note, Random& random);

}  // namespace delvewick::sound
