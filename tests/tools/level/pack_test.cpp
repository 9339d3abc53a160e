#include <gmock/gmock.h>

#include "engine/core/files.h"
#include "game/audit/personal_paths.h"
#include "game/campaign/delve_file.h"
#include "tests/support/test_files.h"
#include "tests/tools/level/captured.h"

namespace delvewick::level_tool {
namespace {

class Packing : public testing::Test {
 protected:
  Packing() {
    const auto bell = or_throw(game::open_campaign_source(source_root() / "tests/fuzz/seeds/windows.zip"));
    for (const char* name : {"campaign.json", "floors/entrée.json", "floors/last.json", "data/bell.json",
                             "art/props/bell.png", "art/icons/items/bell.png", "sound/effects/bell.ogg"})
      folder.write(std::string{"bell/"} + name, or_throw(bell->read(name)));
  }

  void change(const std::string& name, std::string_view from, std::string_view to) const {
    std::string text = or_throw(read_file(folder.path() / "bell" / name));
    folder.write("bell/" + name, text.replace(text.find(from), from.size(), to));
  }
  Captured pack() const { return capture(run_pack, {utf8_of(folder.path() / "bell"), utf8_of(output)}); }
  std::string packed() const { return or_throw(read_file(output)); }

  ScratchFolder folder;
  std::filesystem::path output = folder.path() / "bell" / "bell.delve";
};

TEST_F(Packing, GivesTheSameBytesWhateverElseLiesInTheFolder) {
  const Captured first = pack();
  ASSERT_EQ(first.status, 0) << first.err;
  EXPECT_THAT(first.out, testing::HasSubstr("7 files"));
  const std::string bytes = packed();
  for (const char* stray : {"campaign.json.bak", "floors/old.json", "data/.#bell.json", "art/Thumbs.db",
                            "art/.cache/x.png", "art/props/bell.xcf", "notes.txt"})
    folder.write(std::string{"bell/"} + stray, "stray");
  change("campaign.json", "{", "// By me.\r\n{");
  EXPECT_THAT(pack().err, testing::HasSubstr("bell.xcf: left out"));
  EXPECT_TRUE(packed() == bytes);

  EXPECT_EQ(capture(run_check, {.files = {utf8_of(output)}}).status, 0);
  const Captured cut =
      capture(run_check, {.files = {utf8_of(folder.write("cut.delve", bytes.substr(0, 900)))}});
  EXPECT_EQ(cut.status, 2);
  EXPECT_THAT(cut.err, testing::HasSubstr("cut.delve: it is cut short"));
}

TEST_F(Packing, LeavesOutPersonalPaths) {
  change("floors/last.json", "{",
         R"({"preset": "/home/zoe/deep.json", "from": "C:\\Users\\Zoe Ash\\last.gmm", )");
  const Captured result = pack();
  EXPECT_THAT(result.err, testing::HasSubstr(".json: a path of this computer"));
  EXPECT_THAT(packed(), testing::HasSubstr(R"("last.gmm")"));
  for (const char* personal : {"zoe", "Zoe", "SOURCE_HASH"})
    EXPECT_EQ(packed().find(personal), std::string::npos);

  EXPECT_EQ(game::without_rooted_paths("From /Users/zoe\nand \\\\nas\\zoe\\a.png"), "From ...\nand a.png");
  for (const char* prose :
       {"and/or", "It is /very/ dark.", "https://example.org/zoe/x", "a:/b\\~/", "floors/a/b.json"})
    EXPECT_EQ(game::without_rooted_paths(prose), prose);
}

TEST_F(Packing, WritesNothingIfTheCheckFailsOrTheOutputIsOfAnotherKind) {
  change("floors/last.json", R"(["..."])", R"([".#."])");
  EXPECT_EQ(pack().status, 1);
  change("floors/last.json", R"([".#."])", R"(["..."], "district": "from_a_mod")");
  const Captured modded = pack();
  EXPECT_EQ(modded.status, 1);
  EXPECT_THAT(modded.err, testing::HasSubstr("from_a_mod"));
  EXPECT_FALSE(std::filesystem::exists(output));

  output = folder.write("thesis.docx", "PK\3\4 word/document.xml");
  const Captured refused = pack();
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, testing::HasSubstr("it is not a .delve file"));
}

}  // namespace
}  // namespace delvewick::level_tool
