#include "engine/core/search_path.h"

#include <gmock/gmock.h>

#include <thread>

#include "engine/core/files.h"
#include "tests/support/results.h"
#include "tests/support/test_files.h"

namespace delvewick {
namespace {

class TwoPacks : public testing::Test {
 public:
  TwoPacks() {
    for (const char* name : {"first", "second"}) files.add(folder_pack(folder.path() / name));
  }

  std::string text_of(const std::string& name) const { return files.find(name).read().value_or("none"); }
  std::vector<std::string> listed(std::string_view place) const {
    std::vector<std::string> texts;
    for (const PackFile& file : files.files_in(place, ".json")) texts.push_back(or_throw(file.read()));
    return texts;
  }

  ScratchFolder folder;
  SearchPath files;
};

TEST_F(TwoPacks, TheLaterWinsAndFilesAreSeenAsTheyComeAndGo) {
  EXPECT_EQ(text_of("art/a.png"), "none");
  folder.write("first/art/a.png", "1");
  EXPECT_EQ(text_of("art/a.png"), "1");
  const auto later = folder.write("second/art/a.png", "2");
  EXPECT_EQ(text_of("art/a.png"), "2");
  EXPECT_TRUE(std::filesystem::equivalent(files.find("art/a.png").path(), later));
  std::filesystem::remove(later);
  EXPECT_EQ(text_of("art/a.png"), "1");
}

TEST_F(TwoPacks, AFolderIsListedAcrossThemByName) {
  folder.write("first/presets/b.json", "old b");
  folder.write("first/presets/c.json", "c");
  folder.write("second/presets/a.JSON", "a");
  folder.write("second/presets/b.json", "new b");
  folder.write("second/presets/._b.json", "from a Mac");
  folder.write("second/presets/d.json/inside.json", "in a folder");
  EXPECT_THAT(listed("presets"), testing::ElementsAre("a", "new b", "c"));
}

TEST_F(TwoPacks, ANameCannotLeadOutOfItsPack) {
  folder.write("first/art/a.png", "1");
  folder.write("beside.txt", "private");
  for (const char* name : {"../beside.txt", "art/../../beside.txt", "..\\beside.txt"})
    EXPECT_EQ(text_of(name), "none") << name;
}

TEST_F(TwoPacks, AMissingFileIsNamedInTheFirst) {
  EXPECT_THAT(error_of(files.find("a.png").read()),
              testing::StartsWith(utf8_of(folder.path() / "first" / "a.png")));
}

TEST_F(TwoPacks, APackMayBeLimitedToOneFolderAndAStandInFillsOnlyGaps) {
  folder.write("third/art/a.png", "3");
  folder.write("third/text/en.json", "3");
  folder.write("first/spare/a.png", "spare a");
  folder.write("first/spare/b.png", "spare b");
  files.add(folder_pack(folder.path() / "third"), "art");
  files.add_stand_in("art/", "spare/");
  EXPECT_EQ(text_of("art/a.png"), "3");
  EXPECT_EQ(text_of("art/b.png"), "spare b");
  EXPECT_EQ(text_of("text/en.json"), "none");
}

TEST_F(TwoPacks, OthersMayOpenAndCloseTheSameFolderOnAnyThread) {
  folder.write("first/a.txt", "1");
  folder.write("other/a.txt", "other");
  const auto read_often = [&](const char* pack, const char* expected) {
    for (int round = 0; round < 200; ++round)
      ASSERT_EQ(folder_pack(folder.path() / pack)->read("a.txt").value_or("none"), expected);
  };
  std::array threads{std::thread{read_often, "first", "1"}, std::thread{read_often, "other", "other"},
                     std::thread{read_often, "other", "other"}};
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(text_of("a.txt"), "1");
}

#ifndef _WIN32
TEST_F(TwoPacks, LinksToFilesAndFoldersAreFollowed) {
  const auto real = folder.write("elsewhere/a.json", "a");
  folder.write("first/vaults/b.json", "b");
  std::filesystem::create_directory_symlink(real.parent_path(), folder.path() / "first/presets");
  std::filesystem::create_symlink(real, folder.path() / "first/vaults/a.json");
  EXPECT_THAT(listed("presets"), testing::ElementsAre("a"));
  EXPECT_THAT(listed("vaults"), testing::ElementsAre("a", "b"));
}
#endif

}  // namespace
}  // namespace delvewick
