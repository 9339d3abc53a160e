#include "game/scenes/menus/bad_mods.h"

#include <gmock/gmock.h>

#include "engine/core/files.h"
#include "tests/game/scenes/player.h"

namespace delvewick::scenes {
namespace {

std::string mod_with(std::string_view fields) {
  return fmt::format(R"({{"format": "delvewick-content", "version": 1, {}}})", fields);
}

TEST(BadMods, OnlyTheyAreLeftOut) {
  Player player;
  player.folder().write("mods/broken/monsters.json", "{ oops");
  player.folder().write("mods/rich.json", mod_with(R"("rules": {"starting_gold": 777})"));
  player.folder().write("mods/wrong.json", mod_with(R"("rules": {"bag_size": "roomy"})"));
  player.restart();
  EXPECT_THAT(player.app().bad_mods(),
              testing::ElementsAre(testing::Field(&game::BadMod::name, "broken"),
                                   testing::Field(&game::BadMod::name, "wrong.json")));
  EXPECT_THAT(player.context().world.content.mods, testing::ElementsAre("rich.json"));
  EXPECT_EQ(player.context().world.content.tuning.starting_gold, 777);
}

TEST(BadMods, OneWhoseThemeHasNoPicturesIsNamed) {
  Player player;
  player.folder().write("mods/mines.json",
                        mod_with(R"("themes": [{"id": "mine", "name": "Mine", "description": "Dark.",
      "first_depth": 2, "hazard": {"name": "Dust", "description": "Chokes.", "aim": "foe",
      "effects": [{"effect": "damage", "dice": "1d4"}]}}])"));
  player.folder().write("mods/rich.json", mod_with(R"("rules": {"starting_gold": 777})"));
  player.restart();
  ASSERT_EQ(player.app().bad_mods().size(), 1);
  EXPECT_THAT(player.app().bad_mods()[0].error.message, testing::HasSubstr("mines.json: the theme 'mine'"));
}

TEST(BadMods, OneThatLacksAPropOrASoundIsLoadedAndTheLogSaysWhatNamesIt) {
  Player player;
  std::string furnishing = or_throw(read_file(source_root() / "levels/furnishings/caves.json"));
  player.folder().write("mods/rime/furnishings/caves.json",
                        furnishing.replace(furnishing.find("rubble"), 6, "rubbel"));
  player.folder().write("mods/rime/gong.json", mod_with(R"("looks": [
      {"kind": "trigger", "id": "gong", "name": "Gong", "picture": "lever", "sound": "boom"}])"));
  player.restart();
  player.tap("Down");
  EXPECT_THAT(player.app().bad_mods(), testing::IsEmpty());
  EXPECT_THAT(or_throw(read_file(player.folder().path() / "log.txt")),
              testing::AllOf(testing::HasSubstr("the prop 'rubbel' in"),
                             testing::HasSubstr("the look 'gong' is silent")));
}

TEST(BadMods, ThePlayerIsToldWhyAndMayStartWithout) {
  Player player;
  player.folder().write("mods/newts.json", "{ oops");
  player.restart();
  std::string chosen;
  const auto ask = [&] {
    ask_about_bad_mods(
        player.context(), player.app().bad_mods(), [&] { chosen = "start"; }, [&] { chosen = "quit"; });
  };
  ask();
  EXPECT_THAT(player.screen(), testing::HasSubstr("newts.json: line 1"));
  player.click("Start without it");
  EXPECT_EQ(chosen, "start");
  ask();
  player.tap("Escape");
  EXPECT_EQ(chosen, "quit");
}

}  // namespace
}  // namespace delvewick::scenes
