#include "tools/sound/measure.h"

#include "tools/sound/filter.h"

namespace delvewick::sound {

double peak_of(const Clip& clip) {
  double peak = 0;
  for (const Samples& channel : clip) {
    for (const double sample : channel) peak = std::max(peak, std::abs(sample));
  }
  return peak;
}

double loudness_of(const Clip& clip, bool loops) {
  const std::size_t size = clip.front().size();
  Samples energy(size);
  for (const Samples& channel : clip) {
    // K-weighting: the ear misses rumble, and hears treble 4 dB louder.
    AudioFilter rumble{38, 0.5};
    AudioFilter treble{1682, 0.707};
    for (std::size_t at = 0; at < size; ++at) {
      const auto [low, band, high] = treble.pass(rumble.pass(channel[at]).high);
      const double heard = low + 1.259 * band + 1.585 * high;
      energy[at] += heard * heard;
    }
  }
  const std::size_t window = loops ? size : samples_in(0.2);
  double sum = 0;
  double most = 0;
  for (std::size_t at = 0; at < size; ++at) {
    sum += energy[at] - (at >= window ? energy[at - window] : 0);
    most = std::max(most, sum);
  }
  return -0.691 + 10 * std::log10(2 * most / static_cast<double>(window * clip.size()) + 1e-12);
}

double seam_of(const Clip& clip) {
  double worst = 0;
  for (const Samples& wave : clip) {
    const std::size_t size = wave.size();
    const auto bend = [&](std::size_t at) {
      return std::abs(wave[(at + size - 1) % size] - 2 * wave[at] + wave[(at + 1) % size]);
    };
    double nearby = 1e-9;
    for (std::size_t away = 1; away < std::min(samples_in(0.05), size / 2); ++away)
      nearby = std::max({nearby, bend(away), bend(size - 1 - away)});
    worst = std::max({worst, bend(0) / nearby, bend(size - 1) / nearby});
  }
  return worst;
}

}  // namespace delvewick::sound
