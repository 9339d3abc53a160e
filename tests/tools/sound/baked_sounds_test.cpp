#include <gtest/gtest.h>

#include "engine/core/files.h"
#include "tests/support/test_files.h"
#include "tools/sound/bake.h"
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

}  // namespace
}  // namespace delvewick::sound
