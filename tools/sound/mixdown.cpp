#include "tools/sound/mixdown.h"

#include "tools/sound/filter.h"
#include "tools/sound/measure.h"
#include "tools/sound/voice.h"

namespace delvewick::sound {
namespace {

/// Leaves room for the overshoot of lossy coding.
constexpr double highest_peak = 0.7;

Clip mix_notes(const Score& score) {
  Clip clip(score.loops() ? 2 : 1);
  Random random{hash_bytes(score.name)};
  for (const Note& note : score.notes) {
    const double angle = score.loops() ? full_turn / 8 * (note.pan + 1) : 0;
    const std::array shares{std::cos(angle), std::sin(angle)};
    const std::size_t start = samples_in(note.start);
    for (const VoiceLayer& layer : note.instrument) {
      const Samples voice = render_layer(layer, note, random);
      for (std::size_t side = 0; side < clip.size(); ++side) {
        Samples& channel = clip[side];
        channel.resize(std::max(channel.size(), start + voice.size()));
        for (std::size_t at = 0; at < voice.size(); ++at) channel[start + at] += shares[side] * voice[at];
      }
    }
  }
  return clip;
}

/// Schroeder's reverberator: echoing combs side by side, then all-pass filters to blur the echoes.
/// `spread` lengthens every delay, so that left and right differ.
void add_reverb(Samples& wave, double amount, double seconds, std::size_t spread) {
  wave.resize(wave.size() + samples_in(seconds));
  Samples wet(wave.size());
  for (const std::size_t length : {1213, 1361, 1499, 1657, 1811, 1973, 2129, 2293}) {
    Samples line(length + spread);
    const double feedback = std::pow(0.001, seconds_in(line.size()) / seconds);
    double dulled = 0;
    for (std::size_t at = 0; at < wave.size(); ++at) {
      double& slot = line[at % line.size()];
      dulled += 0.55 * (slot - dulled);
      wet[at] += dulled;
      slot = wave[at] + feedback * dulled;
    }
  }
  for (const std::size_t length : {587, 431, 311, 199}) {
    Samples line(length + spread);
    for (std::size_t at = 0; at < wet.size(); ++at) {
      double& slot = line[at % line.size()];
      const double fed = wet[at] + 0.6 * slot;
      wet[at] = slot - 0.6 * fed;
      slot = fed;
    }
  }
  for (std::size_t at = 0; at < wave.size(); ++at) wave[at] += amount / 3 * wet[at];
}

/// An ambience is far off, and the faint hiss above this would take much of its file.
void muffle(Samples& wave) {
  for (const double q : {0.51, 0.6, 0.9, 2.56}) {  // an eighth-order Butterworth filter
    AudioFilter filter{3600, q};
    for (double& sample : wave) sample = filter.pass(sample).low;
  }
}

/// Mixes whatever rings past a loop's end into its start, so that there is no seam.
void wrap_tail(Samples& wave, std::size_t length) {
  for (std::size_t at = length; at < wave.size(); ++at) wave[at % length] += wave[at];
  wave.resize(length);
}

void trim_tail(Samples& wave) {
  const double inaudible = peak_of({wave}) / 1000;
  while (wave.size() > 1 && std::abs(wave.back()) <= inaudible) wave.pop_back();
}

/// Rounding off the tallest peaks costs some loudness, so this takes a few passes to settle.
void set_loudness(Clip& clip, const Score& score) {
  constexpr double knee = 0.45;
  constexpr double room = highest_peak - knee;
  for (int pass = 0; pass < 4; ++pass) {
    const double decibels = score.loudness - loudness_of(clip, score.loops());
    if (pass > 0 && std::abs(decibels) < 0.2) return;
    const double gain = std::pow(10, decibels / 20);
    for (Samples& channel : clip) {
      for (double& sample : channel) {
        sample *= gain;
        const double excess = std::abs(sample) - knee;
        if (excess > 0) sample = std::copysign(knee + room * std::tanh(excess / room), sample);
      }
    }
  }
}

}  // namespace

Clip render_score(const Score& score) {
  Clip clip = mix_notes(score);
  for (std::size_t side = 0; side < clip.size(); ++side) {
    Samples& wave = clip[side];
    add_reverb(wave, score.reverb, score.room, 37 * side);
    AudioFilter rumble{30, 0.7};
    for (double& sample : wave) sample = rumble.pass(sample).high;
    if (score.kind == SoundKind::ambience) muffle(wave);
    if (score.loops()) {
      wrap_tail(wave, samples_in(score.loop_length));
    } else {
      trim_tail(wave);
    }
  }
  set_loudness(clip, score);
  return clip;
}

}  // namespace delvewick::sound
