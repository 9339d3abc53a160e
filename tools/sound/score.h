#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/names.h"

namespace delvewick::sound {

enum class Wave { sine, saw, pluck, noise };
constexpr auto names_of(Wave) { return names("sine", "saw", "pluck", "noise"); }

/// One layer of an instrument's sound. docs/sound.md explains the fields.
struct VoiceLayer {
  Wave wave = Wave::sine;
  std::vector<double> ratios{1};
  double gain = 1;
  double falloff = 1;
  double attack = 0.002;
  double decay = 0;
  double release = 0.05;
  double vibrato = 0;
  double tremolo = 0;
  double rate = 5;
  double rough = 0;
  double q = 2;
  double lowpass = 0;
  std::vector<double> formants;
};

struct Note {
  std::vector<VoiceLayer> instrument;
  /// In hertz. The note glides through them at an even pace.
  std::vector<double> pitches;
  double start = 0;
  double length = 0;
  double gain = 1;
  double pan = 0;
};

enum class SoundKind { effect, ambience, music };
constexpr auto names_of(SoundKind) { return names("effect", "ambience", "music"); }

/// All that goes into one baked file. Times are in seconds.
struct Score {
  SoundKind kind = SoundKind::effect;
  std::string name;
  double loop_length = 0;
  double reverb = 0;
  double room = 0;
  double loudness = 0;
  std::vector<Note> notes;
  /// A hash of the score's lines and its instruments' lines, ignoring comments and layout.
  std::uint64_t source_hash = 0;

  bool loops() const { return kind != SoundKind::effect; }
};

}  // namespace delvewick::sound
