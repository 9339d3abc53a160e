#include "tools/sound/bake.h"

#include <algorithm>
#include <cmath>

#include "engine/core/files.h"
#include "tools/sound/measure.h"
#include "tools/sound/mixdown.h"
#include "tools/sound/ogg_file.h"

namespace delvewick::sound {
namespace {

/// Where the wave bends most in every channel.
std::size_t sharpest_moment(const Clip& clip) {
  std::size_t sharpest = 0;
  double most = 0;
  for (std::size_t at = 1; at + 1 < clip.front().size(); ++at) {
    double least = 1;
    for (const Samples& wave : clip)
      least = std::min(least, std::abs(wave[at - 1] - 2 * wave[at] + wave[at + 1]));
    if (least > most) sharpest = at;
    most = std::max(most, least);
  }
  return sharpest;
}

void start_at(Clip& clip, std::size_t sample) {
  for (Samples& wave : clip)
    std::ranges::rotate(wave, wave.begin() + static_cast<std::ptrdiff_t>(sample % wave.size()));
}

}  // namespace

std::filesystem::path baked_path(const Score& score, const std::filesystem::path& folder) {
  return folder / (score.loops() ? name_of(score.kind) : "effects") / (score.name + ".ogg");
}

bool is_stale(const Score& score, const std::filesystem::path& folder) {
  return !is_baked_from(baked_path(score, folder), score.source_hash);
}

Result<> bake(const Score& score, const std::filesystem::path& folder) {
  constexpr int most_tries = 60;
  // An ambience is quiet and mostly noise, which hides the losses of a low bit rate.
  const double quality = score.kind == SoundKind::ambience ? 0 : 0.3;
  return catching([&] {
    const auto path = baked_path(score, folder);
    Clip clip = render_score(score);
    // Lossy coding leaves a small step at the loop's seam, which is audible in so quiet a sound. An ambience
    // has no true beginning, so cut it just after a drip or a knock, and move on until the step is hidden.
    if (score.kind == SoundKind::ambience) start_at(clip, sharpest_moment(clip));
    for (int tried = 0; tried < most_tries; ++tried) {
      or_throw(write_file(path, or_throw(encode_ogg(clip, score.source_hash, quality))));
      if (score.kind != SoundKind::ambience || seam_of(or_throw(load_ogg(path))) < 1) return;
      start_at(clip, 23);
    }
  });
}

}  // namespace delvewick::sound
