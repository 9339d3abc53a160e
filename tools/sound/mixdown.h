#pragma once

#include "tools/sound/clip.h"
#include "tools/sound/score.h"

namespace delvewick::sound {

/// The finished sound, at the score's loudness: an effect in mono, a seamless loop in stereo.
Clip render_score(const Score& score);

}  // namespace delvewick::sound
