#include <gmock/gmock.h>

#include "engine/dungeon/puzzle_clues.h"
#include "game/rules/model/puzzle_changes.h"
#include "game/scenes/dungeon/puzzle_gaze.h"
#include "game/scenes/words/puzzle_hints.h"
#include "game/scenes/words/puzzle_words.h"
#include "tests/game/scenes/tour.h"
#include "tests/support/drawn_puzzle.h"

namespace delvewick::scenes {
namespace {

using testing::HasSubstr;
using testing::Not;

void walk_into(Player& player, const DrawnLevel& room) {
  player.start_on(room);
  player.tap("W");
}

bool has_solved_room(Player& player) {
  return is_solved(player.state().here().level.puzzles.at(0), player.state().here().progress);
}

TEST(PuzzleScreen, EveryRoomFitsTheSmallestWindowWithTheLargestTextAndAllItsHints) {
  Tour tour{{1024, 600}, 130};
  std::vector<DrawnLevel> rooms = puzzle_rooms();
  DrawnLevel& wordy = rooms.emplace_back(drawn_puzzle(
      PuzzleFamily::clues, {"-----------", "|@ A B C D|", "|a-       |", "|$|. . . !|", "-----------"}));
  Puzzle& liars = wordy.level.puzzles[0];
  liars.riddle = Riddle::liars;
  for (int sign = 0; sign < most_riddle_signs; ++sign) {
    liars.parts[sign].kind = PuzzlePartKind::statue;
    liars.clues.push_back({ClueForm::alike, {sign, (sign + 1) % 4, (sign + 2) % 4}});
  }
  for (const DrawnLevel& room : rooms) {
    walk_into(tour.player, room);
    const std::string name =
        puzzle_phrase(tour.player.context().phrases, "puzzle_name", room.level.puzzles[0]);
    for (int hints = 0; hints < 4; ++hints) {
      tour.look(fmt::format("puzzle {} {}", name, hints), name);
      EXPECT_THAT(tour.player.screen(), Not(HasSubstr("puzzle_")));
      tour.player.tap("V");
    }
  }
}

TEST(PuzzleScreen, HintsTellMoreEachTimeAndTheLastGoesOnceItIsFollowed) {
  Player player;
  walk_into(player, lever_room());
  player.tap("V");
  EXPECT_THAT(player.screen(), HasSubstr("work back"));
  player.tap("V");
  EXPECT_THAT(player.screen(), testing::AllOf(HasSubstr("2 moves"), HasSubstr("Moon")));
  player.tap("V");
  EXPECT_THAT(player.screen(), HasSubstr("Next, at the green ring: Pull the Sun lever."));
  player.tap("Return");
  EXPECT_THAT(player.screen(), Not(HasSubstr("green ring")));
}

TEST(PuzzleScreen, HintsOnCluesSettleOneSignEach) {
  Player player;
  walk_into(player, liar_room());
  const auto hint = [&](int count) {
    return puzzle_advice(player.context().phrases, game::puzzle_visit(player.state()).value(), count).text;
  };
  EXPECT_THAT(hint(2), Not(HasSubstr("Moon lies.")));
  EXPECT_THAT(hint(4),
              testing::AllOf(HasSubstr("Sun lies."), HasSubstr("Moon lies."), HasSubstr("Leaf is honest.")));
}

TEST(PuzzleScreen, TheMouseAloneSolvesARoomOnItsMap) {
  Player player;
  walk_into(player, ice_room());
  // The room is four cells by two, in the middle of the panel at the top right.
  const float right = player.app().canvas().bounds().right();
  const auto click_cell = [&](float x, float y) {
    player.click_at({right - 189 + 58 * (x - 1.5F), 110 + 58 * (y - 0.5F)});
  };
  click_cell(3, 0);
  EXPECT_EQ(player.state().cell, (Cell{6, 0}));
  player.click("Reset room");
  EXPECT_EQ(player.state().cell, (Cell{3, 0}));
  click_cell(0, 1);
  click_cell(1, 1);
  EXPECT_TRUE(has_solved_room(player));
}

TEST(PuzzleScreen, AGamepadFindsHintAndResetAtTheTopOfTheActions) {
  Player player;
  player.plug_in_pad();
  walk_into(player, ice_room());
  for (const char* button : {"Pad Up", "Pad Y", "Pad A"}) player.tap(button);
  EXPECT_THAT(player.screen(), testing::AllOf(HasSubstr("Work back"), HasSubstr("Hint, reset or force")));
  for (const char* button : {"Pad Y", "Pad Down", "Pad A"}) player.tap(button);
  EXPECT_EQ(player.state().cell, (Cell{3, 0}));
}

TEST(PuzzleScreen, ForcingARoomNamesItsPriceFirst) {
  Player player;
  walk_into(player, lever_room());
  player.click("Force the room");
  EXPECT_THAT(player.screen(), HasSubstr("strong monsters"));
  player.tap("Return");
  EXPECT_FALSE(has_solved_room(player));
  player.click("Force the room");
  player.click("Force the room");
  EXPECT_TRUE(has_solved_room(player));
  EXPECT_EQ(player.state().run_stats.fights, 1);
}

TEST(PuzzleScreen, AWrongOrderIsShownWithTheClueThatItBreaks) {
  Player player;
  walk_into(player, order_room());
  for (const char* key : {"Return", "W", "Return", "W", "Return"}) player.tap(key);
  EXPECT_THAT(player.screen(), HasSubstr("Wrong: Sun, Moon, Leaf breaks"));
}

TEST(PuzzleScreen, AClickOnAStatueOfTheAnswerWalksThereAndGivesItAHalo) {
  Player player;
  walk_into(player, liar_room());
  player.tap("Return");
  player.click("Halo");
  EXPECT_EQ(player.state().cell, (Cell{4, 0}));
  EXPECT_THAT(player.screen(), HasSubstr("You take Sun's halo away."));
}

TEST(PuzzleScreen, ALostPositionSaysSoAndThePartyWatchesTheSentinel) {
  Player player;
  walk_into(player, sentinel_room());
  EXPECT_GT(puzzle_gaze(game::puzzle_visit(player.state()).value(), Direction::east), 0);
  EXPECT_THAT(player.screen(), Not(HasSubstr("no safe way")));
  player.tap("D", 2);
  EXPECT_THAT(player.screen(), HasSubstr("no safe way"));
  player.tap("Backspace");
  EXPECT_THAT(player.screen(), Not(HasSubstr("no safe way")));
}

TEST(PuzzleScreen, AHeldKeyStopsJustInsideTheDoor) {
  Player player;
  player.start_on(ice_room());
  player.hold("W");
  player.wait(2);
  EXPECT_EQ(player.state().cell, (Cell{3, 0}));
}

TEST(PuzzleScreen, QuittingInTheMiddleLosesNothing) {
  Player player;
  walk_into(player, weight_room());
  player.tap("Return");
  const game::State before = player.state();
  player.restart();
  player.click("Continue");
  EXPECT_TRUE(player.state() == before);
  EXPECT_THAT(player.screen(), HasSubstr("You are carrying a stone."));
}

TEST(PuzzleScreen, EveryChangeAndClueHasItsWords) {
  Player player;
  const Phrases& phrases = player.context().phrases;
  for (const auto change : every<game::PuzzleChange>())
    EXPECT_TRUE(phrases.has(fmt::format("puzzle_event.{}", name_of(change))));
  for (const ClueForm form : every<ClueForm>()) {
    const std::string text = clue_text(phrases, {form, {0, 1, 2}});
    EXPECT_THAT(text, HasSubstr(sign_name(phrases, signs_in(form) - 1))) << name_of(form);
  }
}

}  // namespace

}  // namespace delvewick::scenes
