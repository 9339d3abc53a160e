#include "engine/core/file_names.h"

#include <gmock/gmock.h>

#include "engine/core/files.h"

namespace delvewick {
namespace {

// These tests only compare text. Under Wine, a file with a device's name is the real device.
TEST(FileNames, DevicesAreKnownInAnyCaseAndWithAnyExtension) {
  for (const char* name : {"nul", "CON", "Aux.json", "prn .tar.gz", "com1", "LPT9.txt", "com²", "CONIN$"}) {
    EXPECT_TRUE(is_device_name(name)) << name;
    EXPECT_FALSE(is_safe_file_name(name)) << name;
  }
  for (const char* name : {"null", "console.json", "com", "com10", "my nul", "lpt_1.json"})
    EXPECT_TRUE(is_safe_file_name(name)) << name;
}

TEST(FileNames, AnyTextGivesASafeName) {
  EXPECT_EQ(safe_file_stem(" Aux "), "Aux_");
  EXPECT_EQ(safe_file_stem("été 2"), "été 2");
  for (const char* text : {"nul", "nul.json", "../up", "a:b", "", " ", ".hidden", "end.", "tab\there"})
    EXPECT_TRUE(is_safe_file_name(safe_file_stem(text) + ".json")) << text;
}

TEST(FileNames, AnAbsolutePathHasNoDots) {
  EXPECT_EQ(absolute_path("nowhere/../there/./file"), absolute_path("") / "there" / "file");
  EXPECT_TRUE(is_inside("there/file", "there/"));
  EXPECT_FALSE(is_inside("thereabouts/file", "there"));
  EXPECT_FALSE(is_inside("there/../file", "there"));
}

#ifdef _WIN32
TEST(FileNames, APathOnAShareStaysOnTheShare) {
  const std::filesystem::path path = absolute_path(R"(\\server\share\maps\..\crypt.json)");
  EXPECT_EQ(utf8_of(path), R"(\\server\share\crypt.json)");
  EXPECT_EQ(utf8_of(path.parent_path() / "other.json"), R"(\\server\share\other.json)");
  EXPECT_EQ(utf8_of(absolute_path("//server/share/crypt.json")), R"(\\server\share\crypt.json)");
}
#endif

TEST(PersonalPaths, OnlyTheLastPartOfAnOutsidePathIsKept) {
  const auto shared = [](const char* text) { return without_personal_paths(text, "own"); };
  EXPECT_EQ(shared("/home/some one/crypt.json: line 3"), ".../crypt.json: line 3");
  EXPECT_EQ(shared(R"(Not saved. C:\Users\Some One\a.json: full)"), R"(Not saved. ...\a.json: full)");
  EXPECT_EQ(shared(R"(unknown preset '\\server\someone\p.json')"), R"(unknown preset '...\p.json')");
  EXPECT_EQ(shared("../someone/a.json: cannot be moved to /media/someone/b.json: full"),
            ".../a.json: cannot be moved to .../b.json: full");
  EXPECT_EQ(shared("3 / 4 of monsters/bat: missing"), "3 / 4 of monsters/bat: missing");
}

TEST(PersonalPaths, APathInTheGamesFolderStartsFromThere) {
  const std::filesystem::path own = absolute_path("some one");
  const std::filesystem::path inside = std::filesystem::path{"mods"} / "newts.json";
  EXPECT_EQ(without_personal_paths(utf8_of(own / inside) + ": line 2", own), utf8_of(inside) + ": line 2");
}

}  // namespace
}  // namespace delvewick
