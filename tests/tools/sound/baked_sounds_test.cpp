#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "engine/core/files.h"
#include "tests/support/test_files.h"
#include "tools/sound/bake.h"
#include "tools/sound/filter.h"
#include "tools/sound/measure.h"
#include "tools/sound/ogg_file.h"
#include "tools/sound/score_reader.h"

namespace delvewick::sound {
namespace {

std::filesystem::path shipped_folder() { return source_root() / "assets/sound"; }
std::vector<Score> shipped_scores() { return or_throw(read_scores(source_root() / "assets/source/sound")); }

TEST(BakedSounds, MatchTheirSourcesAndFitTheBudget) {
  std::set<std::filesystem::path> expected;
  for (const Score& score : shipped_scores()) {
    EXPECT_FALSE(is_stale(score, shipped_folder())) << score.name << ": run delvewick-sound bake";
    expected.insert(baked_path(score, shipped_folder()));
  }
  std::uintmax_t bytes = 0;
  for (const char* kind : {"effects", "ambience", "music"}) {
    for (const auto& file : files_in(shipped_folder() / kind, ".ogg")) {
      EXPECT_TRUE(expected.contains(file)) << file << " has no source";
      bytes += std::filesystem::file_size(file);
    }
  }
  EXPECT_LT(bytes, 5'000'000U);
}

TEST(BakedSounds, HaveHeadroomTheirStatedLoudnessAndNoClicks) {
  for (const Score& score : shipped_scores()) {
    SCOPED_TRACE(score.name);
    const Clip clip = or_throw(load_ogg(baked_path(score, shipped_folder())));
    EXPECT_LT(peak_of(clip), 0.89);
    EXPECT_NEAR(loudness_of(clip, score.loops()), score.loudness, 1);
    if (score.loops()) {
      EXPECT_EQ(clip.front().size(), samples_in(score.loop_length));
      EXPECT_LT(seam_of(clip), 1.5);
    } else {
      EXPECT_LT(std::abs(clip.front().back()), 0.005);
    }
  }
}

// In decibels, for each half octave from 45 Hz to 2.9 kHz.
std::vector<double> spectrum_of(const Samples& wave) {
  // An ambience has no treble, so one sample in four will do.
  constexpr int stride = 4;
  std::vector<double> levels;
  for (int band = 0; band <= 12; ++band) {
    AudioFilter filter{stride * 45 * std::exp2(band / 2.0), 4};
    double energy = 0;
    for (std::size_t at = 0; at < wave.size(); at += stride) {
      const double passed = filter.pass(wave[at]).band;
      energy += passed * passed;
    }
    levels.push_back(10 * std::log10(energy));
  }
  return levels;
}

TEST(BakedSounds, NoTwoAmbiencesHaveTheSameSpectrum) {
  std::map<std::string, std::vector<double>> earlier;
  double closest = 100;
  for (const Score& score : shipped_scores()) {
    if (score.kind != SoundKind::ambience) continue;
    const std::vector<double> spectrum =
        spectrum_of(or_throw(load_ogg(baked_path(score, shipped_folder()))).front());
    for (const auto& [name, other] : earlier) {
      double widest_gap = 0;
      for (std::size_t band = 0; band < spectrum.size(); ++band)
        widest_gap = std::max(widest_gap, std::abs(spectrum[band] - other[band]));
      EXPECT_GT(widest_gap, 6) << score.name << " and " << name;
      closest = std::min(closest, widest_gap);
    }
    earlier[score.name] = spectrum;
  }
  RecordProperty("closest_decibels", std::to_string(closest));
}

}  // namespace
}  // namespace delvewick::sound
