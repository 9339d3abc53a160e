#include <gmock/gmock.h>

#include "game/rules/queries/items.h"
#include "game/scenes/words/descriptions.h"
#include "game/scenes/words/narration.h"
#include "game/scenes/words/translation.h"
#include "tests/support/test_files.h"

namespace delvewick::scenes {
namespace {

class Wording : public testing::Test {
 protected:
  std::string told(const game::Event& event) {
    const std::vector<Message> lines = narrate({phrases, content, heroes}, event);
    return lines.at(0).text;
  }
  game::Item item(const char* id) const { return game::plain_item(content.items[{id}]); }
  static game::InscriptionRead hint_at(Cell offset, bool in_room) {
    return {{3, 4}, {.hint = Hint{HintSubject::treasure, {26, 19}}}, {offset, in_room}};
  }

  ScratchFolder folder;
  Warnings warnings;
  game::Content content = or_throw(game::load_content(resource_root(), {}, warnings));
  Languages languages = or_throw(Languages::load(content, folder.path(), warnings));
  Phrases phrases = languages.phrases_in("en", warnings);
  std::vector<game::Hero> heroes{{.name = "Pip"}};
};

TEST_F(Wording, ASwitchSaysWhatItMovedAndWhere) {
  EXPECT_EQ(told(game::MechanismWorked{game::Mechanism::traps, {{7, 1}}, 3, game::TrapId{"dart"}}),
            "The Dart Traps in the east passage switch off.");
  EXPECT_EQ(told(game::MechanismWorked{game::Mechanism::gate, {{0, -3}, true, true}}),
            "A gate rattles up in this room.");
}

TEST_F(Wording, AHintGivesADirection) {
  EXPECT_EQ(told(hint_at({-5, 6}, true)),
            "Someone has carved, \"We hid our pay in a room to the south-west.\"");
}

TEST_F(Wording, ATrapNamesItsVictim) {
  EXPECT_EQ(told(game::TrapSprung{{"bear"}, 0}), "A bear trap snaps shut on Pip's leg.");
}

TEST_F(Wording, FindsAreToldInSentences) {
  game::Item hide = item("fungus_hide");
  hide.details.identified = false;
  EXPECT_EQ(told(game::ItemMoved{hide, game::ItemMove::taken}),
            "You take a Fungus Hide. It may be enchanted, or cursed.");
  EXPECT_EQ(told(game::ItemMoved{item("oil_flask"), game::ItemMove::taken}), "You take an Oil Flask.");
  EXPECT_EQ(told(game::ItemMoved{item("chain_mail"), game::ItemMove::dropped}), "You drop Chain Mail.");
  EXPECT_THAT(describe(phrases, content, item("torch")),
              testing::EndsWith("\nLights 4 cells. 500 turns left."));
}

TEST_F(Wording, AnOlderTranslationKeepsItsOwnSentencesAndGetsNoEnglishArticles) {
  folder.write("de.json", R"({"format": "delvewick-text", "version": 1, "phrases": {
      "clue": {"treasure": "Schätze bei {x}, {y}."}, "moved": {"taken": "Genommen: {item}."},
      "event": {"trap_sprung": "Falle: {trap}!", "inscription": "{text}"}}})");
  phrases = languages.phrases_in("de", warnings);
  EXPECT_THAT(warnings, testing::IsEmpty());
  EXPECT_EQ(told(hint_at({1, 5}, false)), "Schätze bei 26, 19.");
  EXPECT_EQ(told(game::TrapSprung{{"bear"}, 0}), "Falle: Bear Trap!");
  EXPECT_EQ(told(game::ItemMoved{item("torch"), game::ItemMove::taken}), "Genommen: Torch.");
}

}  // namespace
}  // namespace delvewick::scenes
