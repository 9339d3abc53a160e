#include "engine/core/paths.h"

#include <gmock/gmock.h>

#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick {
namespace {

TEST(Paths, APlainNameCannotSpellAPath) {
  for (const char* name : {"cave_rat", "v1.2", "罠"}) EXPECT_TRUE(is_plain_name(name)) << name;
  for (const char* name : {"", "..", "a/b", "a\\b", "c:a", "a\nb"}) EXPECT_FALSE(is_plain_name(name)) << name;
}

TEST(Paths, AFileInsideIsFoundAsWindowsWouldFindIt) {
  const ScratchFolder folder;
  const auto file = folder.write("levels/Crypt.json", "");
  for (const char* typed : {"levels/Crypt.json", "./Levels\\crypt.JSON"})
    EXPECT_TRUE(std::filesystem::equivalent(or_throw(file_inside(folder.path(), typed)), file)) << typed;
  EXPECT_THAT(error_of(file_inside(folder.path(), "levels")),
              testing::HasSubstr("there is no file 'levels'"));
}

TEST(Paths, NothingLeadsOutOfTheFolder) {
  const ScratchFolder scratch;
  const auto outside = scratch.write("mod2/secret.json", "");
  const auto folder = scratch.write("mod/own.json", "").parent_path();
  for (const std::string& typed :
       {std::string{"../mod2/secret.json"}, std::string{"..\\mod2\\secret.json"}, utf8_of(outside)})
    EXPECT_THAT(error_of(file_inside(folder, typed)), testing::HasSubstr("stays in this folder")) << typed;

  std::error_code unsupported;
  std::filesystem::create_directory_symlink(outside.parent_path(), folder / "link", unsupported);
  if (unsupported) GTEST_SKIP() << "links cannot be made here";
  EXPECT_THAT(error_of(file_inside(folder, "link/secret.json")), testing::HasSubstr("leads out"));
}

TEST(Paths, ListingAFolderSkipsHiddenFilesAndFolders) {
  const ScratchFolder folder;
  folder.write("._mod.json", "");
  folder.write("folder.json/inner.json", "");
  const auto mod = folder.write("mod.JSON", "");
  EXPECT_THAT(files_in(folder.path(), ".json"), testing::ElementsAre(mod));
}

}  // namespace
}  // namespace delvewick
