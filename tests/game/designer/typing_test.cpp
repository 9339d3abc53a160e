#include "engine/level_file/level_file.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/panels/field_text.h"
#include "game/designer/panels/fields.h"
#include "tests/game/designer/bench_fixture.h"
#include "tests/game/designer/hands.h"

namespace delvewick::designer {
namespace {

constexpr Point along_the_toolbar{60, 17};
constexpr Point file_menu{25, 17};

/// Selects the cell of a level with those features, and clicks the first of its fields.
void click_field_of(Hands& hands, const std::vector<Feature>& features) {
  Level level = blank_level();
  for (const Feature& feature : features) level.features.add(feature.cell, feature.kind);
  hands.drop(hands.folder().write("typing.json", level_json(level).page()));
  hands.tap("4");
  hands.click(middle_of(features.front().cell));
  hands.click_field({190, 330}, {0, 10});
}

TEST(Typing, AnInscriptionIsKeptHoweverItsFieldIsLeft) {
  Hands hands;
  const std::vector<std::function<void()>> ways_out{[&] { hands.tap("Escape"); },
                                                    [&] { hands.tap("Return"); },
                                                    [&] { hands.click(middle_of(Cell{12, 12})); },
                                                    [&] {
                                                      for (const char* key : {"F3", "F3"}) hands.tap(key);
                                                    }};
  for (const auto& leave : ways_out) {
    click_field_of(hands, {{{11, 10}, Inscription{.text = "Here 🐉"}}});
    const auto words = [&] { return hands.bench().level().features.find<Inscription>({11, 10})->text; };
    hands.type(" 🐲 sleep");
    leave();
    EXPECT_TRUE(hands.desk().is_open);
    EXPECT_EQ(words(), "Here 🐉 🐲 sleep");
    hands.tap("Ctrl+Z");
    EXPECT_EQ(words(), "Here 🐉");
  }
}

TEST(Typing, AKeysNameIsKeptAndPassesAnothersOnTheWay) {
  Hands hands;
  click_field_of(hands, {{{11, 10}, Key{{"red"}}}, {{12, 10}, Key{{"red 2"}}}});
  hands.type(" 22");
  hands.click(middle_of(Cell{12, 12}));
  EXPECT_EQ(hands.bench().level().features.find<Key>({11, 10})->id.name, "red 22");
  EXPECT_EQ(hands.bench().level().features.find<Key>({12, 10})->id.name, "red 2");
  hands.tap("Ctrl+Z");
  EXPECT_FALSE(hands.bench().has_unsaved_level());
}

TEST(Typing, ASeedIsWholeAndWaitsForTheQuestionAboutAnEdit) {
  Hands hands;
  hands.tap("F3");
  const std::string tail(80, 'x');
  const Point field = hands.click_field(along_the_toolbar, {10, 0});
  hands.type(" cafe\u0301 " + tail);
  hands.tap("Escape");
  EXPECT_EQ(hands.bench().level().seed, "caf\u00e9 " + tail);
  hands.tap("Ctrl+Z");
  EXPECT_EQ(hands.bench().level().seed, "1");

  add_a_chest(hands.bench());
  hands.click_pixel(field);
  hands.type("123");
  for (const char* key : {"Return", "Ctrl+D"}) hands.tap(key);
  EXPECT_EQ(hands.bench().level().seed, "123");
}

TEST(Typing, FiltersAnOpenListAndFiresNoShortcuts) {
  Hands hands;
  hands.tap("F3");
  const Point list = hands.click_field(along_the_toolbar, {10, 0}) + Point{380, 0};
  hands.click_pixel(list);
  ASSERT_TRUE(is_popup_open());
  for (const char* key : {"G", "N", "4", "Ctrl+A"}) hands.tap(key);
  hands.type("OG");
  hands.tap("Return");
  EXPECT_EQ(hands.bench().recipe(), (Recipe{"1", 1, "rogue"}));
  EXPECT_EQ(hands.desk().centre, Centre::map);
  EXPECT_EQ(hands.desk().tab, Tab::explain);

  for (const Point opener : {list, file_menu}) {
    hands.click_pixel(opener);
    ASSERT_TRUE(is_popup_open());
    for (const char* key : {"N", "Escape"}) hands.tap(key);
    ASSERT_TRUE(hands.desk().is_open);
    EXPECT_FALSE(is_popup_open());
    EXPECT_EQ(hands.bench().recipe().depth, 1);
  }
}

TEST(FieldText, DropsACharacterThatWasPartlyDeleted) {
  std::string text = to_field_text("a𠮷🐉");
  text.resize(text.size() - 3);
  EXPECT_EQ(from_field_text(text + "b"), "a𠮷b");
}

}  // namespace
}  // namespace delvewick::designer
