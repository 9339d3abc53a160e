#include <gmock/gmock.h>

#include "engine/archive/zip_writer.h"
#include "engine/core/files.h"
#include "engine/platform/image_file.h"
#include "game/campaign/delve_file.h"
#include "game/campaign/storage/kept_archives.h"
#include "game/scenes/menus/new_game.h"
#include "tests/game/scenes/tour.h"

namespace delvewick::scenes {
namespace {

/// Its versions differ in the width of the goal's icon.
std::string bell_of_version(int version) {
  const auto bell = or_throw(game::open_campaign_source(source_root() / "tests/fuzz/seeds/windows.zip"));
  FileContents files{
      {"art/icons/items/bell.png", or_throw(platform::encode_png(Image{version, 1, pack(rgb(0))}))}};
  for (const char* name :
       {"campaign.json", "floors/entrée.json", "floors/last.json", "data/bell.json", "art/props/bell.png"})
    files[name] = or_throw(bell->read(name));
  return or_throw(archive::write_zip(files));
}

class Adventures : public testing::Test {
 public:
  void drop(const std::string& bytes) {
    player.app().handle(platform::FileDropped{utf8_of(player.folder().write("downloads/bell.zip", bytes))});
    player.settle();
  }
  int version_shown() { return player.context().picture_cache["icons/items/bell"].width(); }
  std::size_t files_kept() const { return files_in(player.folder().path() / "campaigns", ".delve").size(); }

  Tour tour{{1024, 600}, 130};
  Player& player = tour.player;
};

TEST_F(Adventures, AreListedWithTheReasonForABadFileAndPlayed) {
  player.folder().write("campaigns/bell.delve", bell_of_version(1));
  player.folder().write("campaigns/torn", "not an adventure");
  player.folder().write("campaigns/torn.DELVE", bell_of_version(1).substr(0, 500));
  player.click("Adventures");
  tour.look("adventures", "Comes with the game");
  player.click("torn.DELVE");
  EXPECT_THAT(player.screen(), testing::HasSubstr("torn.DELVE: it is cut short"));
  player.tap("Up");
  EXPECT_THAT(player.screen(),
              testing::AllOf(testing::HasSubstr("By Zoë"), testing::HasSubstr("Two short halls.")));
  player.tap("Return", 2);
  EXPECT_EQ(player.context().campaign().plan()->name, "The Bell");
  EXPECT_EQ(version_shown(), 1);
}

TEST_F(Adventures, ADroppedFileLeavesTheRunAloneUntilItIsPlayed) {
  begin_game(player.context(), {.seed = "1"}, StartPlace::in_town);
  player.settle();
  const game::State before = player.state();
  drop("PK and nothing more");
  EXPECT_THAT(player.screen(), testing::HasSubstr("bell.zip: it is cut short"));
  player.tap("Return");
  drop(bell_of_version(1));
  tour.look("dropped", "By Zoë");
  player.tap("Escape");
  EXPECT_EQ(files_kept(), 0);
  for (int times = 0; times < 2; ++times) {
    drop(bell_of_version(1));
    player.click("Keep it for later");
  }
  EXPECT_EQ(files_kept(), 1);
  EXPECT_TRUE(player.state() == before);

  drop(bell_of_version(2));
  player.tap("Return", 2);
  player.restart();
  EXPECT_EQ(files_kept(), 2);
  EXPECT_EQ(player.context().autosaver.store().list().size(), 1);
}

TEST_F(Adventures, ASaveKeepsItsOwnPicturesWhenTheFileIsReplacedOrGone) {
  drop(bell_of_version(1));
  player.tap("Return", 2);
  drop(bell_of_version(2));
  player.click("Play it, and replace the version I have");
  player.tap("Escape");
  EXPECT_EQ(files_kept(), 1);
  EXPECT_EQ(version_shown(), 1);
  const auto version_after_restart = [&] {
    player.restart();
    player.tap("Return");
    return version_shown();
  };
  EXPECT_EQ(version_after_restart(), 1);
  EXPECT_EQ(player.context().notice.text, "");
  // As on another computer, which has only the newer file, and then none.
  std::filesystem::remove_all(player.context().folder.kept_archives());
  EXPECT_EQ(version_after_restart(), 2);
  std::filesystem::remove_all(player.context().folder.campaigns());
  version_after_restart();
  EXPECT_THAT(player.context().notice.text, testing::StartsWith("The file for The Bell is missing"));
  EXPECT_EQ(player.context().campaign().plan()->name, "The Bell");
}

TEST(KeptArchives, AnOldCopyStaysOnlyWhileASaveNamesIt) {
  const ScratchFolder folder;
  const game::KeptArchives kept{folder.path() / "played", {folder.path()}};
  std::vector<std::string> ids;
  for (int version = 1; version <= 6; ++version) {
    const game::CampaignPack opened = or_throw(game::open_delve("bell.delve", bell_of_version(version)));
    or_throw(kept.keep(opened));
    ids.push_back(opened.archive_id);
    std::filesystem::last_write_time(
        kept.folder / (ids.back() + ".delve"),
        std::filesystem::file_time_type::clock::now() - std::chrono::hours{9 - version});
    folder.write("autosave.json.bak", ids.front());
  }
  for (std::size_t index = 0; index < ids.size(); ++index)
    EXPECT_EQ(kept.find(ids[index]) != nullptr, index != 1);
}

}  // namespace
}  // namespace delvewick::scenes
