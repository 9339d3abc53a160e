#include <gmock/gmock.h>

#include "engine/dungeon/level_file.h"
#include "game/campaign/save_file.h"
#include "game/scenes/shell/flow.h"
#include "tests/game/disk/failing_disk.h"
#include "tests/game/scenes/player.h"
#include "tests/support/results.h"

namespace delvewick::scenes {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;

class FullDisk : public testing::TestWithParam<DiskCall> {};

INSTANTIATE_TEST_SUITE_P(AtEachCall, FullDisk, testing::ValuesIn(every<DiskCall>()),
                         [](const auto& each) { return std::string{name_of(each.param)}; });

game::State state_in(Player& player, const std::filesystem::path& file) {
  Warnings warnings;
  game::State state = or_throw(game::load_campaign(player.stage().world, file, warnings)).state();
  EXPECT_THAT(warnings, IsEmpty());
  return state;
}

TEST_P(FullDisk, ThePlayerIsToldTheOldSaveLoadsAndTheNextTryCatchesUp) {
  Player player;
  Stage& stage = player.stage();
  player.start_on({"-----", "|@ .|", "-----"});
  // A save writes two files: the backup, and then itself.
  for (const int spared : {0, 1}) {
    ASSERT_TRUE(keep_saved(stage, true));
    const game::State old = player.state();
    stage.notice = {};
    {
      const FailingDisk disk{GetParam(), spared};
      play(stage, game::Search{});
      EXPECT_FALSE(keep_saved(stage, true));
    }
    EXPECT_THAT(player.screen(), HasSubstr("could not be saved"));
    EXPECT_THAT(stage.notice.text, AllOf(HasSubstr(spared == 0 ? "autosave.json.bak: " : "autosave.json: "),
                                         HasSubstr("No space")));
    EXPECT_TRUE(state_in(player, stage.folder.autosave()) == old);
    EXPECT_THAT(files_in(stage.folder.root, ".tmp"), IsEmpty());
  }
  EXPECT_THAT(or_throw(read_file(stage.folder.log())), HasSubstr("No space"));
  ASSERT_TRUE(keep_saved(stage, true));
  EXPECT_TRUE(state_in(player, stage.folder.autosave()) == player.state());

  player.wait(0.1);
  const std::string settings = or_throw(read_file(stage.folder.settings()));
  const FailingDisk disk{GetParam()};
  stage.settings.brightness = 150;
  player.wait(0.1);
  EXPECT_THAT(stage.notice.text, HasSubstr("settings.json: cannot be written"));
  EXPECT_EQ(or_throw(read_file(stage.folder.settings())), settings);
}

TEST_P(FullDisk, AnEditedLevelIsLeftWhole) {
  const ScratchFolder folder;
  const auto file = folder.write("level.json", "as it was");
  const FailingDisk disk{GetParam()};
  EXPECT_THAT(error_of(save_level(file, DrawnLevel{"---", "|.|", "---"}.level)), HasSubstr("No space"));
  EXPECT_EQ(or_throw(read_file(file)), "as it was");
}

}  // namespace
}  // namespace delvewick::scenes
