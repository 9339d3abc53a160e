#include "tools/art/bake/bakery.h"

#include <gmock/gmock.h>

#include "tests/support/test_files.h"
#include "tools/art/bake/contact_sheet.h"
#include "tools/art/bake/viewing.h"

namespace delvewick::art {
namespace {

class Baking : public testing::Test {
 protected:
  Baking() {
    scratch.write("source/shared/clay.model", "material clay color=c08060\nmaterial ash color=404040");
    scratch.write("source/things.model",
                  "include shared/clay\nprop ball\nsphere clay radius=2\nprop cube\nbox ash size=2");
  }
  int bake_all() const { return or_throw(bake(folders, sources_under(folders.sources()), {.threads = 2})); }

  ScratchFolder scratch;
  BakeFolders folders{scratch.path()};
};

TEST_F(Baking, RedrawsOnlyWhatAChangedIncludeTouches) {
  EXPECT_EQ(bake_all(), 2);
  EXPECT_EQ(bake_all(), 0);
  scratch.write("source/shared/clay.model",
                "# Redder.\nmaterial clay color=f08060\nmaterial ash color=404040");
  EXPECT_THAT(find_bake_faults(folders), testing::Contains(testing::HasSubstr("props/ball is stale")));
  EXPECT_EQ(bake_all(), 1);
  EXPECT_THAT(find_bake_faults(folders), testing::IsEmpty());
}

TEST_F(Baking, NoticesMissingAndOrphanedPictures) {
  bake_all();
  std::filesystem::rename(folders.pictures() / "props/cube.png", folders.pictures() / "props/brick.png");
  EXPECT_THAT(find_bake_faults(folders),
              testing::ElementsAre(testing::HasSubstr("brick.png: no baked source"),
                                   testing::HasSubstr("props/cube is stale or missing")));
}

TEST_F(Baking, SheetsWrapIntoRows) {
  const Pictures pictures =
      or_throw(preview(or_throw(choose_sources(folders.sources(), {"things"})), {}, {}));
  EXPECT_GT(or_throw(contact_sheet(pictures, 30)).height, or_throw(contact_sheet(pictures, 300)).height);
}

TEST(CommittedArt, IsBakedFromTheCommittedSources) {
  EXPECT_THAT(find_bake_faults({source_root() / "assets"}), testing::IsEmpty());
}

}  // namespace
}  // namespace delvewick::art
