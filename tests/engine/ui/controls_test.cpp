#include "engine/ui/controls.h"

#include <gmock/gmock.h>

#include "engine/ui/line_breaking.h"

namespace delvewick::ui {
namespace {

using testing::ElementsAre;

// A list of ten rows of which three show, with a disabled button below it.
class ListScreen : public testing::Test {
 protected:
  ListScreen() { lay_out(); }

  void lay_out() {
    controls.begin();
    first = controls.add_list("row", {0, 0, 100, 30}, rows, 3);
    for (int row = first; row < std::min(first + 3, rows); ++row) {
      controls.add({.id = {"row", row},
                    .area = {0, 10.0F * static_cast<float>(row - first), 100, 10},
                    .activate = [this, row] { chosen.push_back(row); }});
    }
    if (has_button) {
      controls.add({.id = {"ok"},
                    .area = {0, 40, 100, 10},
                    .activate = [this] { chosen.push_back(-1); },
                    .refusal = "no"});
    }
    controls.end();
  }

  Controls::InputResult give(const platform::Input& input) {
    const auto outcome = controls.handle(input);
    lay_out();
    return outcome;
  }

  Controls::InputResult press(std::string_view name, bool repeat = false) {
    return give(platform::Pressed{platform::button_named(name).value(), repeat});
  }

  Controls controls;
  int rows = 10;
  bool has_button = true;
  int first = 0;
  std::vector<int> chosen;
};

TEST_F(ListScreen, TheListScrollsToKeepTheFocusInView) {
  for (int step = 0; step < 5; ++step) press(step % 2 == 0 ? "Down" : "Pad Down");
  press("Pad A");
  EXPECT_THAT(chosen, ElementsAre(5));
  EXPECT_EQ(first, 3);
}

TEST_F(ListScreen, AHeldKeyMovesButNeverAccepts) {
  press("Down", true);
  press("Return", true);
  EXPECT_THAT(chosen, testing::IsEmpty());
  EXPECT_EQ(controls.selected("row"), 1);
}

TEST_F(ListScreen, ADisabledControlRefusesEveryDevice) {
  EXPECT_EQ(give(platform::Clicked{{50, 45}}), Controls::InputResult::refused);
  EXPECT_EQ(press("Return"), Controls::InputResult::refused);
  EXPECT_THAT(chosen, testing::IsEmpty());
}

TEST_F(ListScreen, TheWheelScrollsAndAClickHitsWhatIsNowThere) {
  give(platform::PointerMoved{{50, 5}});
  give(platform::Scrolled{-1});
  give(platform::Clicked{{50, 15}});
  EXPECT_THAT(chosen, ElementsAre(4));
}

TEST_F(ListScreen, TheFocusSurvivesItsRowBeingRemoved) {
  for (int step = 0; step < 9; ++step) press("Down");
  rows = 2;
  lay_out();
  press("Return");
  EXPECT_THAT(chosen, ElementsAre(1));
}

TEST_F(ListScreen, GoingRoundAListLeadsToItsOtherEnd) {
  has_button = false;
  lay_out();
  press("Up");
  press("Return");
  press("Down");
  press("Return");
  EXPECT_THAT(chosen, ElementsAre(9, 0));
}

float bytes_wide(const std::string& text) { return static_cast<float>(text.size()); }

TEST(LineBreaking, BreaksAtSpacesAndNeverInsideACharacter) {
  EXPECT_THAT(break_lines("one two three\n\nfour", 7, bytes_wide),
              ElementsAre("one two", "three", "", "four"));
  EXPECT_THAT(break_lines("迷宮迷宮迷", 7, bytes_wide), ElementsAre("迷宮", "迷宮", "迷"));
  EXPECT_EQ(shortened("ééééé", 8, bytes_wide), "éé…");
  EXPECT_EQ(shortened("éééé", 8, bytes_wide), "éééé");
}

}  // namespace
}  // namespace delvewick::ui
