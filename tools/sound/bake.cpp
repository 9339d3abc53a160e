#include "tools/sound/bake.h"

#include <algorithm>

#include "engine/core/files.h"
#include "tools/sound/measure.h"
#include "tools/sound/mixdown.h"
#include "tools/sound/ogg_file.h"

namespace delvewick::sound {

std::filesystem::path baked_path(const Score& score, const std::filesystem::path& folder) {
  return folder / (score.loops() ? name_of(score.kind) : "effects") / (score.name + ".ogg");
}

bool is_stale(const Score& score, const std::filesystem::path& folder) {
  return !is_baked_from(baked_path(score, folder), score.source_hash);
}

Result<> bake(const Score& score, const std::filesystem::path& folder) {
  constexpr int most_tries = 24;
  return catching([&] {
    const auto path = baked_path(score, folder);
    Clip clip = render_score(score);
    for (int tried = 0; tried < most_tries; ++tried) {
      or_throw(write_file(path, or_throw(encode_ogg(clip, score.source_hash))));
      if (score.kind != SoundKind::ambience || seam_of(or_throw(load_ogg(path))) < 1) return;
      // Lossy coding leaves a small step at the loop's seam, which is audible in so quiet a sound. An
      // ambience has no true beginning, so try cutting it elsewhere.
      for (Samples& wave : clip) std::ranges::rotate(wave, wave.begin() + 1009);
    }
  });
}

}  // namespace delvewick::sound
