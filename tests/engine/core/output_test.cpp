#include "engine/core/output.h"

#include <gmock/gmock.h>

#include "engine/core/file_lock.h"
#include "engine/core/files.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick {
namespace {

constexpr std::string_view level_kind = "delvewick-level";
constexpr std::string_view level_bytes = R"({"format": "delvewick-level"})";

TEST(Output, AFileIsReplacedOnlyByItsOwnKind) {
  const ScratchFolder folder;
  const std::map<std::string_view, std::string_view> samples{
      {png_kind, "\x89PNG\r\n\x1a\n"},
      {text_map_kind, "--+--\n|k <|\n-----\n"},
      {level_kind, level_bytes},
      {"delvewick-preset", R"({"format": "delvewick-preset"})"}};
  for (const auto& [kind, ignored] : samples) {
    for (const auto& [there, bytes] : samples)
      EXPECT_EQ(check_output(folder.write("file", bytes), kind).has_value(), kind == there) << kind << there;
    EXPECT_THAT(error_of(check_output(folder.write("file", "My notes\n\non the\ncrypt\n"), kind)),
                testing::HasSubstr("is not a " + std::string{kind}));
    EXPECT_EQ(error_of(check_output(folder.write("file", ""), kind)), "");
    EXPECT_EQ(error_of(check_output(folder.path() / "new", kind)), "");
  }
}

TEST(Output, NotesWithRulesOrBlankLinesAreNotTakenForATextMap) {
  const ScratchFolder folder;
  for (const char* notes : {"---\ntitle: Crypt\n---\nMind the pit.\n", "\nPit | well-hidden\n\n",
                            "-------\n| pit |\n-------\n", "---\n a b\n---\n", "---\n|.|\n---\n|.|\n"}) {
    EXPECT_THAT(error_of(check_output(folder.write("notes.md", notes), text_map_kind)),
                testing::HasSubstr("is not a text map"))
        << notes;
  }
  for (const char* map : {"\n\n  ---\n  |<|\n  ---\n\n\n", "---\r\n|<|\r\n---\r\n", "---\n|<|\n---"})
    EXPECT_EQ(error_of(check_output(folder.write("map.txt", map), text_map_kind)), "") << map;
}

TEST(Output, AnInputIsNeverReplacedHoweverItIsSpelt) {
  const ScratchFolder folder;
  const auto level = folder.write("maps/crypt.json", level_bytes);
  for (const auto& input : {level, folder.path() / "maps/../maps/crypt.json", folder.path() / "maps"})
    EXPECT_THAT(error_of(check_output(level, level_kind, {input})), testing::HasSubstr("is an input"));
  EXPECT_EQ(error_of(check_output(level, level_kind, {folder.write("other.json", level_bytes), ""})), "");
}

TEST(Output, AReadOnlyFileIsLeftAlone) {
  const ScratchFolder folder;
  const auto level = folder.write("crypt.json", level_bytes);
  permissions(level, std::filesystem::perms::owner_read);
  EXPECT_THAT(error_of(check_output(level, level_kind)), testing::HasSubstr("read-only"));
  EXPECT_THAT(error_of(write_file(level, "new")), testing::HasSubstr("read-only"));
  EXPECT_EQ(or_throw(read_file(level)), level_bytes);
  permissions(level, std::filesystem::perms::owner_all);
}

#ifndef _WIN32
TEST(Output, APrivateFileStaysPrivate) {
  constexpr auto owner_only = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
  const ScratchFolder folder;
  const auto file = folder.write("crypt.json", "old");
  permissions(file, owner_only);
  ASSERT_EQ(error_of(write_file(file, "new")), "");
  EXPECT_EQ(status(file).permissions(), owner_only);
}
#endif

TEST(FileLock, HasOneHolderAtATime) {
  const ScratchFolder folder;
  const auto file = folder.path() / "locks" / "one";
  auto held = FileLock::try_take(file);
  ASSERT_TRUE(held);
  EXPECT_FALSE(FileLock::try_take(file));
  held.reset();
  EXPECT_TRUE(FileLock::try_take(file));
}

}  // namespace
}  // namespace delvewick
