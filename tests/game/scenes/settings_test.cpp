#include <gmock/gmock.h>

#include "engine/core/files.h"
#include "tests/game/scenes/player.h"
#include "tests/support/results.h"

namespace delvewick::scenes {
namespace {

TEST(SettingsFile, EveryChangeSurvives) {
  Settings changed{.scheme = Scheme::classic,
                   .bindings = Bindings::standard(Scheme::classic),
                   .hints_seen = {"walk"},
                   .monsters_met = {"bat"}};
  for (const Toggle& toggle : toggles()) changed.*toggle.value = !(changed.*toggle.value);
  for (const NumberSetting& number_setting : number_settings())
    changed.*number_setting.value = number_setting.least;
  changed.bindings.rebind(Action::map, *platform::button_named("Shift+Left"));
  const ScratchFolder folder;
  ASSERT_EQ(error_of(save_settings(folder.path() / "settings.json", changed)), "");
  Warnings warnings;
  EXPECT_TRUE(or_throw(load_settings(folder.path() / "settings.json", warnings)) == changed);
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(changed.bindings.label(Action::step_left, platform::Device::keyboard), "");
}

TEST(SettingsFile, VersionOneOpensWhole) {
  Warnings warnings;
  const Settings settings =
      or_throw(load_settings(source_root() / "tests/formats/settings_version_1.json", warnings));
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(settings.text_size, 120);
  EXPECT_FALSE(settings.flicker);
  EXPECT_EQ(settings.bindings.action_of(*platform::button_named("S"), InputContext::exploring),
            Action::search);
  EXPECT_EQ(settings.bindings.action_of(*platform::button_named("Pad L3"), InputContext::exploring),
            Action::camp);
  EXPECT_THAT(settings.monsters_met, testing::ElementsAre("bat", "kobold"));
}

TEST(SettingsFile, ADamagedValueCostsOnlyItself) {
  const ScratchFolder folder;
  const auto file = folder.write("settings.json", R"({"format": "delvewick-settings", "version": 1,
      "brightness": 110%, // as typed
       "music_volume": 10, "flicker": "sometimes", "scheme": "qwerty",
      "bindings": [{"action": "dance", "buttons": ["J"]}, {"action": "camp", "buttons": ["Hyper", "V"]}],
      "hints_seen": 3, "monsters_met": ["bat", {}, "orc"]})");
  Settings expected{.music_volume = 10, .monsters_met = {"bat", "orc"}};
  expected.bindings.assign(Action::camp, {*platform::button_named("V")});
  Warnings warnings;
  EXPECT_TRUE(or_throw(load_settings(file, warnings)) == expected);
  EXPECT_EQ(warnings.size(), 7);
}

TEST(SettingsFile, OneThatMakesNoSenseIsToldAndKeptAndItsBackupUsed) {
  Player player;
  player.context().settings.brightness = 150;
  player.wait(0.1);
  player.folder().write("settings.json", "{ oops");
  player.restart();
  player.context().settings.music_volume = 0;
  player.wait(0.1);
  EXPECT_THAT(player.screen(), testing::HasSubstr("settings.json"));
  EXPECT_EQ(player.context().settings.brightness, 150);
  EXPECT_EQ(or_throw(read_file(files_in(player.folder().path(), ".damaged").at(0))), "{ oops");
}

TEST(SettingsFile, TwoWindowsKeepEachOthersChanges) {
  const ScratchFolder folder;
  const auto file = folder.path() / "settings.json";
  Settings first{.brightness = 150, .monsters_met = {"bat"}};
  first.bindings.assign(Action::camp, {*platform::button_named("V")});
  or_throw(save_settings(file, first, {}));
  or_throw(save_settings(file, {.music_volume = 0, .monsters_met = {"orc"}}, {}));
  Settings both = first;
  both.music_volume = 0;
  both.monsters_met.insert("orc");
  Warnings warnings;
  EXPECT_TRUE(or_throw(load_settings(file, warnings)) == both);
}

TEST(Translations, ADamagedPhraseCostsOnlyItself) {
  const ScratchFolder folder;
  const auto file = folder.write("de.json", R"({"format": "delvewick-text", "version": 1, "phrases": {
      "hud": {"turns": {"1": "ein Zug"}, "gold": "Gold"}, "menu": 7, "title": {"continue": "Weiter"}}})");
  Warnings warnings;
  const Phrases phrases =
      or_throw(Phrases::load({folder_pack(file.parent_path()), utf8_of(file.filename())}, warnings));
  EXPECT_EQ(phrases("hud.gold") + phrases("title.continue"), "GoldWeiter");
  EXPECT_FALSE(phrases.has("hud.turns"));
  EXPECT_THAT(warnings, testing::ElementsAre(testing::HasSubstr("hud.turns"), testing::HasSubstr("menu")));
}

}  // namespace
}  // namespace delvewick::scenes
