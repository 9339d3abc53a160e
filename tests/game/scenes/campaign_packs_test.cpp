#include <gmock/gmock.h>

#include "engine/platform/image_file.h"
#include "game/campaign/campaign_file.h"
#include "game/scenes/menus/new_game.h"
#include "game/scenes/runs/lifecycle.h"
#include "game/view/materials/theme_surfaces.h"
#include "tests/game/scenes/player.h"

namespace delvewick::scenes {
namespace {

class SaltMine : public testing::Test {
 public:
  SaltMine() {
    std::filesystem::copy(source_root() / "tests/packs/salt_mine", home,
                          std::filesystem::copy_options::recursive);
  }

  void begin() {
    Warnings warnings;
    const auto plan = or_throw(game::load_campaign_file(player.context().world, home, warnings));
    begin_game(player.context(), {.seed = "1", .plan = plan}, StartPlace::in_dungeon);
    paint();
  }
  // Only a painted frame needs the textures, and a fault in them is told on the next update.
  void paint() {
    player.app().draw();
    player.wait(0.1);
  }
  void continue_after_restart() {
    player.restart();
    player.tap("Return");
  }
  bool shows_its_icon() { return !player.context().picture_cache["icons/items/salt_heart"].empty(); }

  Player player;
  std::filesystem::path home = player.folder().path() / "elsewhere";
};

TEST_F(SaltMine, ItsWordsAndPicturesLastOnlyWhileItIsOpen) {
  begin();
  EXPECT_EQ(player.context().notice.text, "");
  EXPECT_THAT(player.screen(), testing::HasSubstr("Salt Mine"));
  EXPECT_EQ(player.context().phrases("usage.take_amulet"), "Take the Salt Heart");
  EXPECT_THAT(player.context().phrases("epilogue.won"), testing::StartsWith("You set the Salt Heart"));
  EXPECT_TRUE(shows_its_icon());
  leave_game(player.context());
  EXPECT_EQ(player.context().phrases("usage.take_amulet"), "Take the Amulet");
  EXPECT_FALSE(shows_its_icon());
}

TEST_F(SaltMine, AGoalWhoseNameHasAnArticleDoesNotGetTwo) {
  std::string data = or_throw(read_file(home / "data/salt_mine.json"));
  player.folder().write("elsewhere/data/salt_mine.json", data.insert(data.find("Salt Heart"), "The "));
  begin();
  EXPECT_EQ(player.context().phrases("usage.take_amulet"), "Take the Salt Heart");
}

TEST_F(SaltMine, ATranslationOfTheStandardGoalIsNotUsedForIt) {
  player.folder().write("text/de.json", R"({"format": "delvewick-text", "version": 1, "phrases": {
      "usage": {"take_amulet": "Das Amulett nehmen", "win": "Das Amulett hinaustragen"},
      "any_goal": {"hud.amulet": "Beute: {goal}"},
      "monsters": {"bat.name": "Fledermaus", "kobold.name": "Wicht"}}})");
  player.context().settings.language = "de";
  player.wait(0.1);
  EXPECT_EQ(player.context().phrases("usage.win"), "Das Amulett hinaustragen");
  begin();
  EXPECT_EQ(player.context().notice.text, "");
  EXPECT_EQ(player.context().phrases("usage.take_amulet"), "Das Salzherz nehmen");
  EXPECT_EQ(player.context().phrases("usage.win"), "Carry the Salzherz out");
  EXPECT_EQ(player.context().phrases("hud.amulet"), "Beute: Salzherz");
  EXPECT_EQ(player.context().content().monsters[{"bat"}].name, "Fledermaus");
  EXPECT_EQ(player.context().content().monsters[{"kobold"}].name, "Kobold Foreman");
}

TEST_F(SaltMine, ContinueFindsItsFolderWhereItWasOrAmongThePlayersCampaigns) {
  begin();
  continue_after_restart();
  EXPECT_TRUE(shows_its_icon());
  std::filesystem::create_directory(player.folder().path() / "campaigns");
  std::filesystem::rename(home, player.folder().path() / "campaigns" / "moved");
  continue_after_restart();
  EXPECT_TRUE(shows_its_icon());
  EXPECT_EQ(player.context().notice.text, "");
}

TEST_F(SaltMine, WithoutItsFolderTheGameGoesOnInOtherTexturesAndSaysSo) {
  std::string data = or_throw(read_file(home / "data/salt_mine.json"));
  const std::string borrowed = R"("art": "catacombs", )";
  player.folder().write("elsewhere/data/salt_mine.json", data.erase(data.find(borrowed), borrowed.size()));
  const std::string plain = or_throw(platform::encode_png(Image{8, 8, pack(rgb(0x808080))}));
  for (const view::Surface surface : every<view::Surface>()) {
    for (const char* suffix : {"", "_relief"})
      player.folder().write(fmt::format("elsewhere/art/themes/salt_mine/{}{}.png", name_of(surface), suffix),
                            plain);
  }
  begin();
  const game::State before = player.state();
  std::filesystem::remove_all(home);
  continue_after_restart();
  paint();
  EXPECT_TRUE(player.state() == before);
  // A theme that could not be drawn would have put its own notice here.
  EXPECT_THAT(player.context().notice.text, testing::StartsWith("The folder for The Salt Mine is missing"));
}

}  // namespace
}  // namespace delvewick::scenes
