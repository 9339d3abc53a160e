#include "engine/level_file/level_file.h"
#include "game/designer/commands/field_text.h"
#include "game/designer/editing/reshaping.h"
#include "game/designer/widgets/fields.h"
#include "tests/game/designer/workbench_driver.h"
#include "tests/game/designer/workbench_fixture.h"

namespace delvewick::designer {
namespace {

constexpr Point along_the_toolbar{60, 17};
constexpr Point file_menu{25, 17};

/// Selects the cell of a level with those features, and clicks the first of its fields.
void click_field_of(WorkbenchDriver& driver, const std::vector<Feature>& features) {
  Level level = blank_level();
  for (const Feature& feature : features) level.features.add(feature.cell, feature.kind);
  driver.drop(driver.folder().write("typing.json", level_json(level).pretty_text()));
  driver.tap("4");
  driver.click(middle_of(features.front().cell));
  driver.click_field({190, 200}, {0, 10});
}

TEST(Typing, AnInscriptionIsKeptHoweverItsFieldIsLeft) {
  WorkbenchDriver driver;
  const std::vector<std::function<void()>> ways_out{[&] { driver.tap("Escape"); },
                                                    [&] { driver.tap("Return"); },
                                                    [&] { driver.click(middle_of(Cell{12, 12})); },
                                                    [&] {
                                                      for (const char* key : {"F3", "F3"}) driver.tap(key);
                                                    }};
  for (const auto& leave : ways_out) {
    click_field_of(driver, {{{11, 10}, Inscription{.text = "Here 🐉"}}});
    const auto words = [&] { return driver.workbench().level().features.find<Inscription>({11, 10})->text; };
    driver.type(" 🐲 sleep");
    leave();
    EXPECT_TRUE(driver.workspace().is_open);
    EXPECT_EQ(words(), "Here 🐉 🐲 sleep");
    driver.tap("Ctrl+Z");
    EXPECT_EQ(words(), "Here 🐉");
  }
}

TEST(Typing, AHalfTypedKeyNameDoesNotMergeTwoKeys) {
  WorkbenchDriver driver;
  click_field_of(driver, {{{11, 10}, Key{{"red"}}}, {{12, 10}, Key{{"red 2"}}}});
  driver.type(" 22");
  driver.click(middle_of(Cell{12, 12}));
  EXPECT_EQ(driver.workbench().level().features.find<Key>({11, 10})->id.name, "red 22");
  EXPECT_EQ(driver.workbench().level().features.find<Key>({12, 10})->id.name, "red 2");
  driver.tap("Ctrl+Z");
  EXPECT_FALSE(driver.workbench().has_unsaved_level());
}

TEST(Typing, ASeedIsWholeAndWaitsForTheQuestionAboutAnEdit) {
  WorkbenchDriver driver;
  driver.tap("F3");
  const std::string tail(80, 'x');
  const Point field = driver.click_field(along_the_toolbar, {10, 0});
  driver.type(" cafe\u0301 " + tail);
  driver.tap("Escape");
  EXPECT_EQ(driver.workbench().level().seed, "caf\u00e9 " + tail);
  driver.tap("Ctrl+Z");
  EXPECT_EQ(driver.workbench().level().seed, "1");

  add_a_chest(driver.workbench());
  driver.click_pixel(field);
  driver.type("123");
  for (const char* key : {"Return", "Ctrl+D"}) driver.tap(key);
  EXPECT_EQ(driver.workbench().level().seed, "123");
}

TEST(Typing, FiltersAnOpenListAndFiresNoShortcuts) {
  WorkbenchDriver driver;
  driver.tap("F3");
  const Point list = driver.click_field(along_the_toolbar, {10, 0}) + Point{380, 0};
  driver.click_pixel(list);
  ASSERT_TRUE(is_popup_open());
  for (const char* key : {"G", "N", "4", "Ctrl+A"}) driver.tap(key);
  driver.type("OG");
  driver.tap("Return");
  EXPECT_EQ(driver.workbench().params(), (LevelParams{"1", 1, "rogue"}));
  EXPECT_EQ(driver.workspace().centre, Centre::map);
  EXPECT_EQ(driver.workspace().tab, Tab::explain);

  for (const Point opener : {list, file_menu}) {
    driver.click_pixel(opener);
    ASSERT_TRUE(is_popup_open());
    for (const char* key : {"N", "Escape"}) driver.tap(key);
    ASSERT_TRUE(driver.workspace().is_open);
    EXPECT_FALSE(is_popup_open());
    EXPECT_EQ(driver.workbench().params().depth, 1);
  }
}

TEST(FieldText, DropsACharacterThatWasPartlyDeleted) {
  std::string text = to_field_text("a𠮷🐉");
  text.resize(text.size() - 3);
  EXPECT_EQ(from_field_text(text + "b"), "a𠮷b");
}

}  // namespace
}  // namespace delvewick::designer
