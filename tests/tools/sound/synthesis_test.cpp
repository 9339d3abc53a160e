#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/results.h"
#include "tests/support/test_files.h"
#include "tools/sound/bake.h"
#include "tools/sound/measure.h"
#include "tools/sound/mixdown.h"
#include "tools/sound/score_reader.h"

namespace delvewick::sound {
namespace {

using testing::HasSubstr;

Result<std::vector<Score>> scores_from(std::string_view text) {
  const ScratchFolder folder;
  folder.write("test.sound", text);
  return read_scores(folder.path());
}

Score score_from(std::string_view text) { return or_throw(scores_from(text)).front(); }

Clip sine_clip(double hertz, double seconds) {
  Samples wave(samples_in(seconds));
  for (std::size_t at = 0; at < wave.size(); ++at) wave[at] = std::sin(full_turn * hertz * seconds_in(at));
  return {wave};
}

double strength_at(const Samples& wave, double hertz) {
  double along = 0;
  double across = 0;
  for (std::size_t at = 0; at < wave.size(); ++at) {
    along += wave[at] * std::cos(full_turn * hertz * seconds_in(at));
    across += wave[at] * std::sin(full_turn * hertz * seconds_in(at));
  }
  return std::hypot(along, across);
}

TEST(SoundSource, PitchesAreNotesOrHertz) {
  EXPECT_EQ(parse_pitch("A3"), 220);
  EXPECT_EQ(parse_pitch("97.5"), 97.5);
  EXPECT_EQ(parse_pitch("Fs2"), parse_pitch("Gb2"));
  EXPECT_NEAR(*parse_pitch("C4"), 261.63, 0.01);
  EXPECT_FALSE(parse_pitch("H4"));
  EXPECT_FALSE(parse_pitch("Bb"));
}

TEST(SoundSource, APhraseHasRestsChordsAndLengthsThatCarryOn) {
  const Score score =
      score_from("instrument a\nsine\neffect b tempo=120\nphrase p A4:2 - | A3+E4:1\npart a p");
  ASSERT_EQ(score.notes.size(), 3U);
  EXPECT_EQ(score.notes[0].length, 1);
  EXPECT_NEAR(score.notes[2].start, 2, 0.01);
  EXPECT_EQ(score.notes[2].length, 0.5);
}

TEST(SoundSource, ErrorsGiveTheFileTheLineAndTheCause) {
  const auto error = [](const std::string& rest) {
    return error_of(scores_from("instrument lute\npluck\n" + rest));
  };
  EXPECT_THAT(error("effect a\nplay loot A4"), HasSubstr("test.sound:4: unknown instrument 'loot'"));
  EXPECT_THAT(error("effect a\nplay lute X4"), HasSubstr("test.sound:4: 'X4' is not a pitch"));
  EXPECT_THAT(error("sine decay=-1"), HasSubstr("test.sound:3: decay must be from"));
  EXPECT_THAT(error("effect a"), HasSubstr("test.sound:3: this sound has no notes"));
  EXPECT_THAT(error("instrument lute"), HasSubstr("test.sound:3: 'lute' is defined twice"));
  EXPECT_THAT(error("music a beats=4\nplay lute A4 at=4"), HasSubstr("test.sound:4: a note starts after"));
}

TEST(Synthesis, EveryPitchedWaveIsInTune) {
  for (const char* wave : {"sine", "saw", "pluck"}) {
    const Clip clip = render_score(
        score_from(fmt::format("instrument a\n{}\neffect b reverb=0\nplay a A5 length=0.4", wave)));
    EXPECT_GT(strength_at(clip[0], 880), 3 * strength_at(clip[0], 875)) << wave;
    EXPECT_GT(strength_at(clip[0], 880), 3 * strength_at(clip[0], 885)) << wave;
  }
}

TEST(Measuring, AFullScaleKilohertzOnBothSpeakersIsZeroLoudness) {
  EXPECT_NEAR(loudness_of(sine_clip(1000, 0.5), true), 0, 0.3);
}

TEST(Measuring, ALoopCutMidWaveHasASeam) {
  EXPECT_LT(seam_of(sine_clip(100, 0.5)), 1);
  EXPECT_GT(seam_of(sine_clip(100.1, 0.5)), 100);
}

TEST(Baking, ASoundIsStaleWhenItsInstrumentChangesButNotItsComments) {
  const ScratchFolder baked;
  const Score score = score_from("instrument a\nsine\neffect b\nplay a A4");
  EXPECT_TRUE(is_stale(score, baked.path()));
  ASSERT_EQ(error_of(bake(score, baked.path())), "");
  EXPECT_FALSE(is_stale(score_from("instrument a # soft\nsine\n\neffect b\n  play a A4"), baked.path()));
  EXPECT_TRUE(is_stale(score_from("instrument a\nsaw\neffect b\nplay a A4"), baked.path()));
  EXPECT_TRUE(is_stale(score_from("instrument a\nsine\neffect b\nplay a A3"), baked.path()));
}

}  // namespace
}  // namespace delvewick::sound
