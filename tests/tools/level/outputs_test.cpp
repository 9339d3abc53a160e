#include <gmock/gmock.h>

#include <sstream>

#include "engine/core/exit_status.h"
#include "engine/core/files.h"
#include "tests/support/test_files.h"
#include "tests/tools/level/captured.h"

namespace delvewick::level_tool {
namespace {

TEST(Outputs, NoCommandReplacesItsInputOrAnotherKindOfFile) {
  const ScratchFolder folder;
  const auto copy_of = [&](const char* name) {
    return utf8_of(folder.write(name, or_throw(read_file(source_root() / name))));
  };
  const std::string level = copy_of("levels/first_steps.json");
  const std::string preset = copy_of("levels/presets/rogue.json");
  const auto expect_refused = [](const std::string& file, const auto& run, const auto& options) {
    const std::string before = or_throw(read_file(path_from_utf8(file)));
    std::ostringstream out;
    std::ostringstream err;
    EXPECT_EQ(run(options, Console{out, err}), exit_bad_input);
    EXPECT_THAT(err.str(), testing::HasSubstr("not replaced"));
    EXPECT_TRUE(or_throw(read_file(path_from_utf8(file))) == before);
  };
  expect_refused(preset, run_generate,
                 GenerateOptions{.seed = "1", .generator_flags = {preset}, .output = preset});
  expect_refused(preset, run_generate, GenerateOptions{.seed = "1", .output = preset});
  expect_refused(level, run_generate, GenerateOptions{.seed = "1", .format = "ascii", .output = level});
  expect_refused(level, run_render, RenderOptions{.file = level, .output = level});
  expect_refused(level, run_render, RenderOptions{.seed = "1", .output = level});
}

TEST(Outputs, NoCommandReplacesAModsPicture) {
  const ScratchFolder mods;
  const std::string picture = utf8_of(mods.write("art/props/chest.png", "\x89PNG\r\n"));
  const std::string level = utf8_of(source_root() / "levels/first_steps.json");
  EXPECT_EQ(capture(run_check, {{level}, picture, utf8_of(mods.path())}).status, exit_bad_input);
  EXPECT_EQ(
      capture(run_render,
              {.file = level, .generator_flags = {.mods_folder = utf8_of(mods.path())}, .output = picture})
          .status,
      exit_bad_input);
}

TEST(Outputs, RunningACommandAgainReplacesWhatItWrote) {
  const ScratchFolder folder;
  std::ostringstream ignored;
  for (const char* format : {"json", "ascii", "png"}) {
    for (const char* seed : {"1", "2"}) {
      const GenerateOptions options{
          .seed = seed, .depth = 6, .format = format, .output = utf8_of(folder.path() / format)};
      EXPECT_EQ(run_generate(options, {ignored, ignored}), exit_done) << ignored.str();
    }
  }
}

}  // namespace
}  // namespace delvewick::level_tool
