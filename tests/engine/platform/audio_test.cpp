#include "engine/platform/audio.h"

#include <SDL.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstring>

#include "engine/core/files.h"
#include "tests/support/test_files.h"

namespace delvewick::platform {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Runs the real mixer, which SDL's disk driver records.
class AudioMix : public testing::Test {
 protected:
  AudioMix() {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", utf8_of(recording).c_str(), 1);
  }
  ~AudioMix() override { SDL_setenv("SDL_AUDIODRIVER", "dummy", 1); }

  Audio open(const std::filesystem::path& folder = source_root() / "assets") {
    return {search_path_of(folder_pack(folder)),
            [this](const std::string& message) { warnings.push_back(message); }};
  }

  /// The peak of the half second of the mix that follows `act`.
  float peak_after(const std::function<void(Audio&)>& act) {
    constexpr std::size_t bytes = 44100 * sizeof(float);
    std::uintmax_t start = 0;
    {
      // Closed before the recording is read, since Windows would not share it.
      Audio audio = open();
      EXPECT_TRUE(audio.has_device());
      act(audio);
      start = std::filesystem::file_size(recording) / sizeof(float) * sizeof(float);
      while (std::filesystem::file_size(recording) < start + bytes) SDL_Delay(2);
    }
    std::vector<float> samples(bytes / sizeof(float));
    std::memcpy(samples.data(), or_throw(read_file(recording)).data() + start, bytes);
    return std::max(std::ranges::max(samples), -std::ranges::min(samples));
  }

  ScratchFolder scratch;
  std::filesystem::path recording = scratch.path() / "mix.raw";
  Warnings warnings;
};

TEST_F(AudioMix, WithNoDeviceEveryCallIsSilent) {
  SDL_setenv("SDL_AUDIODRIVER", "no_such_driver", 1);
  Audio audio = open();
  audio.play("hit");
  audio.set_music("town");
  audio.set_ambience("caves");
  audio.set_volumes({});
  audio.update();
  EXPECT_FALSE(audio.has_device());
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("without sound")));
}

TEST_F(AudioMix, AMissingOrDamagedFileIsNamedOnce) {
  scratch.write("sound/effects/torn.ogg", "OggS, and then nothing that Vorbis knows");
  scratch.write("sound/music/empty.ogg", "");
  Audio audio = open(scratch.path());
  for (int round = 0; round < 2; ++round) {
    audio.play("torn");
    audio.set_music("empty");
    audio.set_ambience("absent");
    audio.set_music("");
    audio.set_ambience("");
  }
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("torn.ogg"), HasSubstr("empty.ogg"),
                                    HasSubstr("no sound sound/ambience/absent.ogg in the game, a mod")));
}

TEST_F(AudioMix, APileOfEffectsDoesNotClip) {
  const float peak = peak_after([](Audio& audio) {
    for (int count = 0; count < 20; ++count) audio.play("defeat");
  });
  EXPECT_THAT(peak, testing::AllOf(testing::Gt(0.5F), testing::Lt(0.91F)));
}

TEST_F(AudioMix, AtZeroVolumeNothingIsHeard) {
  const float peak = peak_after([](Audio& audio) {
    audio.set_volumes({0, 0, 0});
    audio.play("defeat");
    audio.set_music("battle");
    audio.set_ambience("forge");
  });
  EXPECT_EQ(peak, 0);
}

}  // namespace
}  // namespace delvewick::platform
