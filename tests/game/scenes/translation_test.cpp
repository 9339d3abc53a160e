#include <gmock/gmock.h>

#include "engine/core/files.h"
#include "engine/core/text.h"
#include "game/scenes/app/launch.h"
#include "game/scenes/words/narration.h"
#include "game/scenes/words/vault_words.h"
#include "tests/game/scenes/player.h"

namespace delvewick::scenes {
namespace {

using testing::HasSubstr;

std::string translation_with(std::string_view phrases) {
  return fmt::format(R"({{"format": "delvewick-text", "version": 1, "phrases": {{{}}}}})", phrases);
}

TEST(Translation, IsChosenInTheOptionsAndKeptAndCoversTheContent) {
  Player player;
  player.folder().write("text/de.json", translation_with(R"(
      "language": {"name": "Deutsch"}, "title": {"quick_start": "Schnellstart"},
      "themes": {"caves.name": "Höhlen"}, "monsters": {"bat.name": "Fledermaus"}, "verbs": {"bites": "beißt"})"));
  player.click("Options");
  player.tap("Up");
  player.tap("Right");
  EXPECT_THAT(player.screen(), HasSubstr("Deutsch"));

  player.restart();
  EXPECT_THAT(player.screen(), HasSubstr("New game"));
  player.click("Schnellstart");
  EXPECT_THAT(player.screen(), HasSubstr("Höhlen - Depth 1"));
  const game::Attacked bite{game::FoeRef{{"bat"}}, game::HeroRef{0}, "bites", 1, 1};
  const Narrator narrator{player.context().phrases, player.context().content(), player.state().party.heroes};
  EXPECT_THAT(narrate(narrator, bite).at(0).text, HasSubstr("Fledermaus beißt"));

  player.context().settings.language = "en";
  player.settle();
  EXPECT_THAT(player.screen(), HasSubstr("Caves - Depth 1"));
}

class TranslationFile : public testing::Test {
 protected:
  Phrases read(const std::string& text) {
    folder.write("xx.json", text);
    return languages.phrases_in("xx", warnings);
  }

  ScratchFolder folder;
  Warnings warnings;
  game::Content content = or_throw(game::load_content(resource_root(), {}, warnings));
  Languages languages = or_throw(Languages::load(content, folder.path(), warnings));
};

TEST_F(TranslationFile, VersionOneOpensWhole) {
  const Phrases phrases = read(or_throw(read_file(source_root() / "tests/formats/text_version_1.json")));
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(phrases("hud.rations", {{"count", 2}}), "2 Rationen");
  EXPECT_EQ(phrases("monsters.bat.name"), "Fledermaus");
}

TEST_F(TranslationFile, CoversWhatASetPieceSays) {
  const std::string english = "It is still catching.";
  const std::string key = sign_key(english);
  const Phrases phrases = read(translation_with(
      fmt::format(R"("signs": {{"{}": "Noch ansteckend."}})", key.substr(key.find('.') + 1))));
  EXPECT_THAT(warnings, testing::IsEmpty());
  const std::vector<game::Hero> heroes;
  EXPECT_EQ(narrate(Narrator{phrases, content, heroes}, game::TriggerSpoke{english}).at(0).text,
            "Noch ansteckend.");
}

TEST_F(TranslationFile, StatusesAreToldByTheKeysOfVersionOne) {
  const Phrases phrases = read(translation_with(R"("status": {"asleep": "Schlaf"},
      "afflicted": {"asleep": "Es schläft {who}."}, "recovered": {"asleep": "Es erwacht {who}."})"));
  EXPECT_THAT(warnings, testing::IsEmpty());
  translate(content, phrases);
  EXPECT_EQ(content.statuses[{"asleep"}].name, "Schlaf");
  const std::vector<game::Hero> heroes{{.name = "Ada"}};
  const Narrator narrator{phrases, content, heroes};
  EXPECT_EQ(narrate(narrator, game::StatusGained{game::HeroRef{0}, {{"asleep"}}}).at(0).text,
            "Es schläft Ada.");
  EXPECT_EQ(narrate(narrator, game::StatusLost{game::HeroRef{0}, {"asleep"}}).at(0).text, "Es erwacht Ada.");
}

TEST_F(TranslationFile, TheWordsOfFightsAndGrowthAllHaveKeys) {
  const Phrases phrases = read(translation_with(""));
  const auto expect_key = [&](const std::string& key, const std::string& text) {
    if (text.empty()) return;
    EXPECT_EQ(phrases(plain_name(key)), text);
  };
  const auto expect_table = [&](std::string_view section, const auto& table) {
    for (const auto& entry : table) {
      expect_key(fmt::format("{}.{}.description", section, entry.id.name), entry.description);
      if constexpr (requires { entry.passive; }) {
        for (const game::Reaction& reaction : entry.passive.reactions)
          expect_key("verbs." + reaction.verb, reaction.verb);
      }
    }
  };
  expect_table("statuses", content.statuses);
  expect_table("skills", content.skills);
  expect_table("paths", content.paths);
  expect_table("talents", content.talents);
  expect_table("relics", content.relics);
  expect_table("affixes", content.affixes);
  expect_table("difficulties", content.difficulties);
  expect_table("monsters", content.monsters);
  for (const game::Relic& relic : content.relics)
    expect_key("relics." + relic.id.name + ".drawback", relic.drawback);
  for (const game::MonsterKind& kind : content.monsters) {
    expect_key("monsters." + kind.id.name + ".advice", kind.advice);
    expect_key("monsters." + kind.id.name + ".hint", kind.hint);
    for (const game::Ability& ability : kind.repertoire.abilities) {
      expect_key("abilities." + ability.name, ability.name);
      expect_key("verbs." + ability.wind_up_verb, ability.wind_up_verb);
    }
  }
}

TEST_F(TranslationFile, ThePrintedTextIsOneWithEveryPhrase) {
  const std::string printed = or_throw(text_to_translate(resource_root(), {folder.path()}));
  EXPECT_THAT(printed, HasSubstr(R"("troll.plural": "Trolls")"));
  EXPECT_EQ(read(printed).file_text(), printed);
  EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(TranslationFile, ANumberChoosesTheFormByItsLongestEnding) {
  const Phrases phrases = read(
      translation_with(R"("hud": {"turns": {"0": "none", "*1": "ход", "*11": "ходов", "other": "хода"}})"));
  const auto form = [&](int turns) { return phrases("hud.turns", {{"turns", turns}}); };
  EXPECT_THAT((std::array{form(0), form(1), form(21), form(111), form(20)}),
              testing::ElementsAre("none", "ход", "ход", "ходов", "хода"));
}

TEST_F(TranslationFile, AFaultIsNamedAndEnglishStandsIn) {
  const Phrases phrases = read(translation_with(R"("hud": {"gold": "{Gold} Gold", "glod": "x"})"));
  EXPECT_EQ(phrases("hud.gold", {{"gold", 3}}), "3 gold");
  EXPECT_EQ(read("{ oops")("menu.back"), "Back");
  EXPECT_THAT(warnings,
              testing::ElementsAre(HasSubstr("hud.glod"), HasSubstr("{Gold}"), HasSubstr("xx.json")));
}

}  // namespace
}  // namespace delvewick::scenes
