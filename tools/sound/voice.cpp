#include "tools/sound/voice.h"

#include <numeric>
#include <utility>

#include "tools/sound/filter.h"

namespace delvewick::sound {
namespace {

/// Pitch is worked out once for this many samples.
constexpr std::size_t pitch_step = 32;

double white_noise(Random& random) { return random.below(65536) / 32768.0 - 1; }

/// The pitch at each step: the note's glide, with vibrato and a random wander.
Samples pitch_curve(const VoiceLayer& layer, const Note& note, std::size_t size, Random& random) {
  Samples curve(size / pitch_step + 1);
  const std::size_t last = note.pitches.size() - 1;
  double wander = 0;
  for (std::size_t step = 0; step < curve.size(); ++step) {
    const double time = seconds_in(step * pitch_step);
    const double place = std::min(time / note.length, 1.0) * static_cast<double>(last);
    const auto from = static_cast<std::size_t>(place);
    const double interval = note.pitches[std::min(from + 1, last)] / note.pitches[from];
    wander = 0.9 * wander + 0.6 * white_noise(random);
    const double vibrato = layer.vibrato * std::min(4 * time, 1.0) * std::sin(full_turn * layer.rate * time);
    curve[step] = note.pitches[from] * std::pow(interval, place - std::floor(place)) *
                  std::exp(vibrato + layer.rough * wander);
  }
  return curve;
}

/// A sawtooth with its jump rounded over two samples, which keeps aliasing low.
double smooth_saw(double phase, double step) {
  const double ramp = 2 * phase - 1;
  if (phase < step) return ramp + (1 - phase / step) * (1 - phase / step);
  const double left = (1 - phase) / step;
  return left < 1 ? ramp - (1 - left) * (1 - left) : ramp;
}

void oscillate(Samples& out, Wave wave, const Samples& pitch, double ratio) {
  // Give each sawtooth its own starting phase, or detuned copies would sweep audibly as they drift apart.
  double phase = wave == Wave::saw ? std::fmod(ratio * 97, 1.0) : 0;
  for (std::size_t at = 0; at < out.size(); ++at) {
    const double step = pitch[at / pitch_step] * ratio / sample_rate;
    if (step > 0.45) continue;
    out[at] = wave == Wave::saw ? smooth_saw(phase, step) : std::sin(full_turn * phase);
    phase += step;
    if (phase >= 1) phase -= 1;
  }
}

void add_noise(Samples& out, const Samples& pitch, double ratio, double q, Random& random) {
  AudioFilter filter{pitch.front(), q};
  // A narrow band passes less of the noise, so boost it to compensate.
  const double boost = std::sqrt(q * sample_rate / (2 * pitch.front() * ratio));
  for (std::size_t at = 0; at < out.size(); ++at) {
    if (at % pitch_step == 0) filter.tune(pitch[at / pitch_step] * ratio);
    out[at] = boost * filter.pass(white_noise(random)).band;
  }
}

/// Karplus-Strong synthesis: a waveform circulates in a delay line, losing its high frequencies on each pass.
void pluck_string(Samples& out, double hertz, Random& random) {
  // Averaging adds half a sample of delay; an all-pass filter supplies the fraction that is left.
  const double period = std::max(sample_rate / hertz - 0.5, 2.5);
  const double whole = std::floor(period - 0.2);
  const double tuning = (1 - (period - whole)) / (1 + (period - whole));
  Samples string(static_cast<std::size_t>(whole));
  for (std::size_t at = 0; at < string.size(); ++at)
    string[at] = (static_cast<double>(at) < whole / 5 ? 1.5 : 0) + 0.3 * white_noise(random);
  const double offset = std::accumulate(string.begin(), string.end(), 0.0) / whole;
  for (double& point : string) point -= offset;
  double previous = 0;
  double carried = 0;
  for (std::size_t at = 0; at < out.size(); ++at) {
    double& point = string[at % string.size()];
    out[at] = point;
    const double softened = (point + previous) / 2;
    previous = point;
    point = tuning * softened + carried;
    carried = softened - tuning * point;
  }
}

void filter_tone(Samples& out, const VoiceLayer& layer) {
  if (!layer.formants.empty()) {
    const Samples source = std::exchange(out, Samples(out.size()));
    for (const double hertz : layer.formants) {
      AudioFilter formant{hertz, 5};
      for (std::size_t at = 0; at < out.size(); ++at) out[at] += 3 * formant.pass(source[at]).band;
    }
  }
  if (layer.lowpass == 0) return;
  AudioFilter lowpass{layer.lowpass, 0.7};
  for (double& sample : out) sample = lowpass.pass(sample).low;
}

void apply_envelope(Samples& out, const VoiceLayer& layer) {
  for (std::size_t at = 0; at < out.size(); ++at) {
    const double time = seconds_in(at);
    const double left = seconds_in(out.size() - at);
    if (time < layer.attack) out[at] *= std::sin(full_turn / 4 * time / layer.attack);
    if (left < layer.release) out[at] *= (1 - std::cos(full_turn / 2 * left / layer.release)) / 2;
    if (layer.tremolo > 0) out[at] *= 1 - layer.tremolo * (1 - std::cos(full_turn * layer.rate * time)) / 2;
  }
}

}  // namespace

Samples render_layer(const VoiceLayer& layer, const Note& note, Random& random) {
  const double held = layer.decay > 0 ? std::min(note.length, layer.decay) : note.length;
  Samples out(samples_in(held + layer.release));
  const Samples pitch = pitch_curve(layer, note, out.size(), random);
  double partial_gain = layer.gain * note.gain;
  for (const double ratio : layer.ratios) {
    Samples partial(out.size());
    if (layer.wave == Wave::noise) {
      add_noise(partial, pitch, ratio, layer.q, random);
    } else if (layer.wave == Wave::pluck) {
      pluck_string(partial, pitch.front() * ratio, random);
    } else {
      oscillate(partial, layer.wave, pitch, ratio);
    }
    // Higher partials decay sooner, as they do in a struck object.
    const double decay = layer.decay / std::sqrt(ratio / layer.ratios.front());
    const double fade = decay > 0 ? std::pow(0.001, 1 / (decay * sample_rate)) : 1;
    double gain = partial_gain;
    for (std::size_t at = 0; at < out.size(); ++at, gain *= fade) out[at] += gain * partial[at];
    partial_gain *= layer.falloff;
  }
  filter_tone(out, layer);
  apply_envelope(out, layer);
  return out;
}

}  // namespace delvewick::sound
