#include "engine/core/files.h"

#include <gmock/gmock.h>

#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick {
namespace {

namespace fs = std::filesystem;

TEST(Files, WritingReplacesAFileAndLeavesNothingElse) {
  const ScratchFolder folder;
  const fs::path path = folder.write("été 迷宮/save.json", "old");
  ASSERT_EQ(error_of(write_file(path, "new")), "");
  EXPECT_EQ(or_throw(read_file(path)), "new");
  EXPECT_EQ(std::distance(fs::directory_iterator{path.parent_path()}, {}), 1);
}

TEST(Files, AFailedWriteNamesTheFileAndCleansUp) {
  const ScratchFolder folder;
  folder.write("taken/inside", "kept");
  EXPECT_THAT(error_of(write_file(folder.path() / "taken", "new")),
              testing::HasSubstr("taken: cannot be written"));
  EXPECT_EQ(std::distance(fs::directory_iterator{folder.path()}, {}), 1);
}

TEST(Files, AMissingFileOrAFolderIsNamedWithTheCause) {
  const ScratchFolder folder;
  EXPECT_THAT(error_of(read_file(folder.path() / "gone.json")),
              testing::HasSubstr("gone.json: cannot be read: No such file"));
  EXPECT_THAT(error_of(read_file(folder.path())), testing::HasSubstr("cannot be read"));
}

TEST(Files, AFilePastTheLimitIsRefused) {
  const ScratchFolder folder;
  const fs::path path = folder.write("huge.json", "");
  fs::resize_file(path, (largest_file_megabytes << 20) + 1);
  EXPECT_THAT(error_of(read_file(path)), testing::HasSubstr("limit of 32 MB"));
}

}  // namespace
}  // namespace delvewick
